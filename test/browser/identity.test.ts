import { expect, test } from 'vitest';
import { LANGUAGE_COOKIE } from '../../shared/languages.js';
import { LAN_HOST, PHONE, useBrowser } from '../support/browser.js';
import { host, until } from '../support/players.js';
import { serve } from '../support/server.js';
import { act, button, confirm, expectDrawn, playable, press, typeName } from './playing.js';

const visit = useBrowser();

const lanSite = async () => (await serve()).url.replace('127.0.0.1', LAN_HOST);
const token = (page) => page.evaluate(() => JSON.parse(localStorage['hanoi-race:identity']).token);

async function inPreferences(page, work) {
  await act(page, 'Preferences');
  const answer = await work();
  await page.keyboard.press('Escape');
  return answer;
}

const shownName = (page) => inPreferences(page, () => page.locator('name-field input').inputValue());
const rename = (page, name) => inPreferences(page, () => typeName(page, name));

/** What Safari does after seven days without a visit. */
async function clearStorage(page) {
  await page.evaluate('localStorage.clear()');
  await page.reload();
  await page.locator('home-page').waitFor();
}

const savedInCookie = (page, name) =>
  page.waitForResponse(
    (response) =>
      response.url().endsWith('/identity/cookie') && response.request().postDataJSON().name === name,
  );

async function namedVisitor(url, options?) {
  const page = await visit(url, options);
  await page.locator('home-page').waitFor();
  await Promise.all([savedInCookie(page, 'Ада; 🦊'), rename(page, 'Ада; 🦊')]);
  return page;
}

test('a player outlasts the clearing of storage, even if the server then fails once', async () => {
  const page = await namedVisitor(await lanSite());
  const before = await token(page);
  await clearStorage(page);
  expect([await shownName(page), await token(page)]).toEqual(['Ада; 🦊', before]);

  await page.route('**/identity/restore', (route) => route.abort(), { times: 1 });
  await clearStorage(page);
  await rename(page, 'Stranger');
  await page.reload();
  await page.locator('home-page').waitFor();
  expect([await shownName(page), await token(page)]).toEqual(['Ада; 🦊', before]);
});

test('the cookie keeps the latest name, although an earlier one was slow to reach the server', async () => {
  const page = await namedVisitor(await lanSite());
  const stalled = [];
  await page.route('**/identity/cookie', (route) =>
    route.request().postDataJSON().name === 'Earlier' ? stalled.push(route) : route.continue(),
  );
  const saved = Promise.all([savedInCookie(page, 'Earlier'), savedInCookie(page, 'Latest')]);
  await rename(page, 'Earlier');
  await rename(page, 'Latest');
  // A round trip, in which a request that had not waited its turn would have been answered.
  await page.evaluate(`fetch('/api/server').then(({ ok }) => ok)`);
  await Promise.all([...stalled.map((route) => route.continue()), saved]);
  await clearStorage(page);
  expect(await shownName(page)).toBe('Latest');
});

test('a player whose storage was cleared enters a room as themselves, and no stranger comes before them', async () => {
  const url = await lanSite();
  const page = await namedVisitor(url);
  const ada = await host(url.replace(LAN_HOST, '127.0.0.1'));
  const names = new Set();
  ada.subscribe(({ people }) => people.forEach(({ name }) => names.add(name)));
  await page.evaluate('localStorage.clear()');
  await page.context().clearCookies({ name: LANGUAGE_COOKIE });
  // Slower than the socket, if the page were to open both at once.
  await page.route('**/identity/restore', async (route) => {
    await page.locator('site-header').waitFor();
    await route.continue();
  });
  await page.goto(`${url}/r/${ada.code}`, { waitUntil: 'commit' });
  await until(ada, ({ people }) => people.some(({ name }) => name === 'Ада; 🦊'));
  expect([...names]).toEqual(['Ada', 'Ада; 🦊']);
});

test('a player comes back from their cookie alone, by a reload', async () => {
  const page = await namedVisitor(await lanSite());
  await page.context().clearCookies({ name: 'hanoi-race-known' });
  await page.evaluate('localStorage.clear()');
  let loads = 0;
  page.on('framenavigated', () => loads++);
  await page.reload({ waitUntil: 'commit' });
  await expect.poll(() => loads).toBe(2);
  expect(await shownName(page)).toBe('Ада; 🦊');
});

test('the cookie is hidden from scripts and other sites, keeps to its server, and authorises nothing', async () => {
  const { url } = await serve();
  const page = await namedVisitor(url);
  const cookie = (await page.context().cookies()).find(({ value }) => value !== '');
  expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Strict', path: '/api/identity' });
  const headers = { cookie: `${cookie.name}=${cookie.value}`, origin: url };
  expect((await fetch(`${url}/api/me`, { headers })).status).toBe(401);
  const foreign = { ...headers, origin: 'http://other.test', authorization: `Bearer ${'x'.repeat(32)}` };
  expect((await fetch(`${url}/api/identity/restore`, { method: 'POST', headers: foreign })).status).toBe(403);

  await page.goto((await serve()).url);
  expect(await shownName(page)).not.toBe('Ада; 🦊');
  await page.goto(url);
  await clearStorage(page);
  expect(await shownName(page)).toBe('Ада; 🦊');
});

test('"Not you?" is in Preferences, survives a double tap, names the loss, and ends the cookie too', async () => {
  const page = await namedVisitor(await lanSite(), PHONE);
  const before = await token(page);
  expect(await button(page, 'Not you?').count()).toBe(0);
  await act(page, 'Preferences');
  const { x, y } = await button(page, 'Not you?').boundingBox();
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 10, y + 10);
  const dialog = page.getByRole('dialog', { name: 'Start as a new player?' });
  expect(await dialog.innerText()).toMatch(/Ада; 🦊.*history.*bests.*host.*Make a link/s);
  await act(page, 'Cancel');
  expect(await token(page)).toBe(before);

  await confirm(page, 'Not you?', 'Forget this player');
  await dialog.waitFor({ state: 'detached' });
  const after = await token(page);
  await clearStorage(page);
  expect(await token(page)).toBe(after);
  expect(after).not.toBe(before);
});

/** A tab in which storage throws and no cookie is kept. */
async function blockedTab(hasNavigationApi) {
  const page = await visit('about:blank');
  await page.route('**/api/identity/*', async (route) => {
    const request = route.request();
    const answer = await fetch(request.url(), {
      method: request.method(),
      headers: request.headers(),
      body: request.postData(),
    });
    await route.fulfill({
      status: answer.status,
      contentType: 'application/json',
      body: await answer.text(),
    });
  });
  await page.addInitScript((keepsNavigation) => {
    if (!keepsNavigation) delete window.navigation;
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  }, hasNavigationApi);
  return page;
}

test.each([true, false])(
  'with site data blocked, whoever makes a room hosts it while the tab lives (Navigation API: %s)',
  async (hasNavigationApi) => {
    const { url } = await serve();
    const page = await blockedTab(hasNavigationApi);
    await page.goto(url);
    await act(page, 'Make a room');
    await button(page, 'Start match').waitFor();
    const room = page.url();
    await page.reload();
    await button(page, 'Start match').waitFor();

    await page.goto(`${url}/practice?disks=3`);
    await playable(page);
    await press(page, 'fd');
    await expectDrawn(page, 'ABC');
    await page.goto(room);
    await button(page, 'Start match').waitFor();
    expect(await page.locator('line-up li:not(.stand-in)').count()).toBe(1);
    expect((await page.context().cookies()).filter(({ value }) => value !== '')).toEqual([]);
    // Chromium would hand the tab's name to the next site.
    if (hasNavigationApi) expect(await page.evaluate('window.name')).toBe('');
  },
);

test.each([true, false])(
  'with site data blocked, a language can be chosen (Navigation API: %s)',
  async (hasNavigationApi) => {
    const { url } = await serve();
    const page = await blockedTab(hasNavigationApi);
    await page.goto(url);
    await act(page, 'Preferences');
    await page.getByLabel('Language').selectOption({ label: 'Español' });
    await page.getByRole('link', { name: 'Aprender', exact: true }).click();
    await expect.poll(() => page.locator('learn-page h1').textContent()).toContain('Domina la torre');
  },
);
