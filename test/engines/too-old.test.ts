import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

const visit = useBrowser();

/** Such as `Safari 16.4`. On iOS, every browser is Safari. */
const OLDEST = manifest.browserslist.map((query) =>
  query
    .replace('ios', 'safari')
    .replace(' >=', '')
    .replace(/^./, (letter) => letter.toUpperCase()),
);

/** How each differs from Chromium: the CSS that it does not know, and what its script lacks or cannot read. */
const OLD_BROWSERS = {
  'Safari 15.0': { unknownCss: /(?<=@)layer|color-mix|>=/g, readsScript: false },
  'Safari 16.3': { unknownCss: />=/g, readsScript: false },
  'Firefox 102 and Chrome 109': { unknownCss: /color-mix/g, lacks: 'Array.prototype.toSorted' },
  'Firefox 114': { lacks: 'Array.prototype.toSorted' },
};

test('a browser that is too old shows only a message, which names the oldest that will do', async () => {
  const { url } = await serve();
  for (const [name, { unknownCss, lacks, readsScript = true }] of Object.entries(OLD_BROWSERS)) {
    const page = await visit('about:blank');
    if (lacks) await page.addInitScript(`delete ${lacks}`);
    await page.route('**/assets/*', async (route) => {
      const response = await route.fetch();
      const text = await response.text();
      if (response.url().endsWith('.js')) await (readsScript ? route.fulfill({ response }) : route.abort());
      else
        await route.fulfill({
          contentType: 'text/css',
          body: unknownCss ? text.replace(unknownCss, 'unknown') : text,
        });
    });
    await page.goto(`${url}/practice`);
    const words = (await page.locator('body').innerText()).trim();
    expect(words, name).toMatch(/^This browser is too old[^\n]*$/);
    for (const browser of OLDEST) expect(words).toContain(browser);
    // Starting the game sets the theme before anything else.
    expect(await page.locator('html').getAttribute('data-theme'), name).toBeNull();
  }
});

test('the README names the same browsers', () => {
  for (const browser of OLDEST) expect(readFileSync('README.md', 'utf8')).toContain(browser);
});
