import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { host } from '../support/players.js';
import { serve } from '../support/server.js';
import { playable } from './playing.js';

const visit = useBrowser();

test('a first visit shows the header before any file has come, and its board after one more round trip', async () => {
  const { url } = await serve();
  const page = await visit('about:blank');
  const html = await (await fetch(`${url}/practice`)).text();
  const named = Array.from(html.matchAll(/modulepreload"[^>]* href="\.([^"]+)"/g), ([, path]) => url + path);
  const header = page.getByRole('link', { name: 'Practise' }).waitFor();
  // Anything that the document does not name would be a further round trip, and never comes.
  await page.route('**/assets/*', async (route) => {
    if (named.includes(route.request().url())) await header.then(() => route.continue());
  });
  await page.goto(`${url}/practice`, { waitUntil: 'commit' });
  await playable(page);
  expect(named.length).toBeLessThanOrEqual(6);
});

test('an invite shows the lobby, and only then fetches what the race will need', async () => {
  const { url } = await serve();
  const ada = await host(url);
  const page = await visit('about:blank');
  const peopleWhenAsked = page
    .waitForRequest('**/assets/race-view-*')
    .then(() => page.evaluate(() => document.querySelectorAll('people-list bdi').length));
  await page.goto(`${url}/r/${ada.code}`, { waitUntil: 'commit' });
  expect(await peopleWhenAsked).toBe(2);
});

test('a browser that has been here gets a small document, and the files that it can keep', async () => {
  const { url } = await serve();
  const page = await visit(`${url}/help`);
  const response = await page.goto(`${url}/practice`);
  await playable(page);
  expect((await response.text()).length).toBeLessThan(4000);
});
