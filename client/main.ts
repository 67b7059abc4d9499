import { pagePath } from './app/address.js';
import { preferences } from './app/preferences.js';
import { reloadForUpdate } from './app/reload.js';
import { openPage } from './routes.js';

const mute = document.querySelector('#mute')!;

function showPreferences(): void {
  document.documentElement.dataset.theme = preferences.value.theme;
  mute.setAttribute('aria-pressed', String(preferences.value.muted));
}

showPreferences();
preferences.subscribe(showPreferences);
mute.addEventListener('click', () => preferences.change({ muted: !preferences.value.muted }));
document.querySelector('#preferences')!.addEventListener('click', () => {
  void import('./components/preferences/preferences-dialog.js').then(({ openPreferences }) =>
    openPreferences(),
  );
});

// A part of the page that no longer loads has most likely been replaced by an upgrade.
addEventListener('vite:preloadError', () => reloadForUpdate('Part of the game did not load.'));

void openPage(pagePath()).then((page) => document.querySelector('main')!.prepend(page));
