import { html } from 'lit';
import { LOCAL_PAGES, routeOf } from '../shared/routes.js';
import { provideControls } from './app/controls.js';
import { action, run } from './ui/action.js';
import { pagePath, SITE_URL } from './app/address.js';
import { settleIdentity } from './app/identity.js';
import { preferences } from './app/preferences.js';
import { reloadForUpdate } from './app/reload.js';
import { openDialog } from './ui/dialog.js';
import { fetchServerInfo } from './connection/api.js';
import { openPage } from './open-page.js';

const route = routeOf(pagePath());
const mute = document.querySelector('#mute')!;

function showPreferences(): void {
  document.documentElement.dataset.theme = preferences.value.theme;
  mute.setAttribute('aria-pressed', String(preferences.value.muted));
}

provideControls(document.body);
showPreferences();
preferences.subscribe(showPreferences);
mute.addEventListener('click', () => preferences.change({ muted: !preferences.value.muted }));
document.querySelector('#preferences')!.addEventListener(
  'click',
  action(async () => {
    await import('./features/player/preferences-form.js');
    openDialog('Preferences', html`<preferences-form class="stack"></preferences-form>`);
  }),
);

// A part of the page that no longer loads has most likely been replaced by an upgrade. But if the server is
// out of reach, a reload would only swap the game for the browser's error page.
addEventListener('vite:preloadError', () =>
  run(fetchServerInfo(SITE_URL).then(() => reloadForUpdate('Part of the game did not load.'))),
);

// Back and Forward bring a page back as it was left, with what has since been changed or deleted on the server.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted || LOCAL_PAGES.includes(route.page)) return;
  document.body.hidden = true;
  location.reload();
});

void Promise.all([openPage(route), settleIdentity()]).then(([page]) =>
  document.querySelector('main')!.prepend(page),
);
