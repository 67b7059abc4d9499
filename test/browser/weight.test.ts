import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { button, openSettings, playable } from './playing.js';

const MAX_SCRIPT_BYTES = 44_000;

const visit = useBrowser();

/** Makes a room from the home page, and returns its address. */
async function hostRoom(page, url) {
  await page.goto(url);
  await button(page, 'Make a room').click();
  await page.waitForURL(/\/r\//);
  return page.url();
}

test.each(['room', 'practice', 'solo'])(
  'before the first move, %s loads at most 44 KB of script, all from here',
  async (game) => {
    const { url } = await serve();
    const page = await visit('about:blank');
    await page.goto(game === 'room' ? await hostRoom(page, url) : `${url}/${game}`);
    if (game === 'room') {
      await openSettings(page);
      await page.getByLabel('Mute reactions').waitFor();
      await button(page, 'Start race').click();
    }
    await playable(page);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    expect(loaded.filter((address) => new URL(address).origin !== url)).toEqual([]);
    const scripts = [...new Set(loaded.filter((address) => address.endsWith('.js')))];
    const sizes = await Promise.all(
      scripts.map(async (script) => gzipSync(await (await fetch(script)).text()).length),
    );
    expect(sizes.length).toBeGreaterThan(1);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(MAX_SCRIPT_BYTES);
  },
);
