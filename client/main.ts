import { html } from 'lit';
import { action } from './app/action.js';
import { pagePath } from './app/address.js';
import { settleIdentity } from './app/identity.js';
import { preferences } from './app/preferences.js';
import { reloadForUpdate } from './app/reload.js';
import { openDialog } from './components/dialog.js';
import { openPage, showsServerData } from './routes.js';

const mute = document.querySelector('#mute')!;

function showPreferences(): void {
  document.documentElement.dataset.theme = preferences.value.theme;
  mute.setAttribute('aria-pressed', String(preferences.value.muted));
}

showPreferences();
preferences.subscribe(showPreferences);
mute.addEventListener('click', () => preferences.change({ muted: !preferences.value.muted }));
document.querySelector('#preferences')!.addEventListener(
  'click',
  action(async () => {
    await import('./components/preferences/preferences-form.js');
    openDialog('Preferences', html`<preferences-form class="stack"></preferences-form>`);
  }),
);

// A part of the page that no longer loads has most likely been replaced by an upgrade.
addEventListener('vite:preloadError', () => reloadForUpdate('Part of the game did not load.'));

// Back and Forward bring a page back as it was left, with what has since been changed or deleted on the server.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted || !showsServerData(pagePath())) return;
  document.body.hidden = true;
  location.reload();
});

void Promise.all([openPage(pagePath()), settleIdentity()]).then(([page]) =>
  document.querySelector('main')!.prepend(page),
);
