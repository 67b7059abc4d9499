import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../shared/languages.js';
import { LOCAL_PAGES } from '../../shared/routes.js';
import { DESKTOP, useBrowser } from '../support/browser.js';
import { host } from '../support/players.js';
import { serve } from '../support/server.js';
import { playable } from './playing.js';

const visit = useBrowser();

test.each(Object.keys(LANGUAGES))(
  'a first visit in %s needs no file but its document, for a board or a lobby',
  async (locale) => {
    const { url } = await serve();
    const { code } = await host(url);
    for (const [path, shown] of [
      ['practice', 'hanoi-board[interactive] .disk'],
      [`r/${code}`, 'people-list bdi'],
    ]) {
      const page = await visit('about:blank', { ...DESKTOP, locale });
      // These never come.
      await page.route('**/assets/*', () => undefined);
      await page.goto(`${url}/${path}`, { waitUntil: 'commit' });
      await page.locator(shown).first().waitFor();
      expect(await page.getByRole('link', { name: 'Learn', exact: true }).count()).toBe(
        locale === 'en' ? 1 : 0,
      );
      expect(await page.evaluate('document.documentElement.lang')).toBe(locale);
    }
  },
);

test('every page starts from the document of a first visit alone', async () => {
  const { url } = await serve();
  const page = await visit('about:blank');
  await page.route('**/assets/*', () => undefined);
  const paths = [...LOCAL_PAGES, '', 'watch', 'daily', 'me', 'leaderboards', 'events/new', 'nowhere'];
  paths.push(...['r', 'e', 'replay', 'solve', 'match', 'results'].map((folder) => `${folder}/ABCDEF`));
  const opened = new Set();
  for (const path of paths) {
    await page.context().clearCookies();
    await page.goto(`${url}/${path}`);
    opened.add(await page.locator('main > :first-child').evaluate(({ localName }) => localName));
  }
  const pages = readdirSync('client/features', { recursive: true }).filter((file) =>
    file.endsWith('-page.ts'),
  );
  expect(opened).toEqual(new Set(pages.map((file) => basename(file, '.ts'))));
});

test('what a page loads later shares the scripts that came in its document, and fetches none of them again', async () => {
  const { url } = await serve();
  const page = await visit('about:blank');
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url().slice(url.length + 1)));
  const html = await (await page.goto(`${url}/practice`)).text();
  await playable(page);
  await page.getByRole('button', { name: /^Puzzle/ }).click();
  await page.getByRole('dialog').getByText('Four pegs').waitFor();
  const scripts = fetched.filter((file) => file.endsWith('.js'));
  const carried = Array.from(html.matchAll(/\["(assets\/[^"]+)"\]=/g), ([, file]) => file);
  expect([scripts.length, carried.length]).not.toContain(0);
  expect(scripts.filter((file) => carried.includes(file))).toEqual([]);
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
