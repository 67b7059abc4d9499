import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../shared/progress/progress.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { axeViolations, DESKTOP, PHONE, useBrowser } from '../support/browser.js';
import { act, button, confirm, signedInAs } from './playing.js';

const visit = useBrowser();

const shownLink = (page) => page.getByLabel('Link', { exact: true }).inputValue();
const nameIn = (page) => page.evaluate(() => JSON.parse(localStorage['hanoi-race:identity']).name);

/** A server on which Ada has three stars. */
async function site() {
  const server = await serveRecords();
  const { url, ask } = server;
  const ada = player('Ada');
  await ask('POST me/progress', ada, { progress: { ...NO_PROGRESS, stars: { 'one-disk': 3 } } });
  return {
    ...server,
    ada,
    open: (path, who, device = DESKTOP) => visit(`${url}/${path}`, { ...device, ...signedInAs(who, url) }),
    starsOf: async (who) => (await ask('me/progress', who)).progress.stars,
    adasLink: async () => `me#link=${(await ask('POST me/device-link', ada)).secret}`,
    async expectStars(page, count) {
      await page.goto(`${url}/learn`);
      await page.locator('.steps').waitFor();
      await expect.poll(() => page.locator('.steps .star.won').count()).toBe(count);
    },
  };
}

async function finishOffline(page, keys) {
  await page.locator('hanoi-board[interactive]').waitFor();
  await page.context().setOffline(true);
  await page.keyboard.type(keys);
  await page.locator('.outcome').waitFor();
}

test('stars outlast a lost network, cleared storage and a restored backup', async () => {
  const { open, starsOf, expectStars, services } = await site();
  const lin = player('Lin');
  const page = await open('learn?step=1', lin);
  await expect
    .poll(() => page.context().cookies())
    .toContainEqual(expect.objectContaining({ name: 'hanoi-race-known' }));
  await finishOffline(page, '13');
  await page.context().setOffline(false);
  await expect.poll(() => starsOf(lin)).toEqual({ 'one-disk': 3 });
  await page.evaluate('localStorage.clear()');
  await expectStars(page, 3);

  // One backup is from before any progress, and the other from before the stars.
  const { db } = services.database;
  const earlier = { record: JSON.stringify({ ...NO_PROGRESS, rung: 1 }) };
  for (const restore of [db.deleteFrom('progress'), db.updateTable('progress').set(earlier)]) {
    await restore.execute();
    await page.evaluate("dispatchEvent(new Event('online'))");
    await expect.poll(() => starsOf(lin)).toEqual({ 'one-disk': 3 });
  }
});

test('a phone’s history is merged, and its player’s other devices follow', async () => {
  const { ask, record, open, ada } = await site();
  const phone = player('Phone');
  for (const who of [ada, phone]) await record([{ ...who, timeMs: 3000 }]);
  const [laptop, tablet] = [await open('me', ada), await open('me', phone)];
  const rowsOn = (page) => page.locator('history-card tbody tr').count();
  for (const page of [laptop, tablet]) await expect.poll(() => rowsOn(page)).toBe(1);
  await act(laptop, 'Make a link');
  const mobile = await open(`me${new URL(await shownLink(laptop)).hash}`, phone, PHONE);
  await act(mobile, 'Yes, it’s me');
  await button(mobile, 'Keep them apart').waitFor();
  expect(await axeViolations(mobile)).toEqual([]);
  await act(mobile, 'Both are me: merge them');
  await mobile.locator('.toast', { hasText: 'You are now Ada' }).waitFor();
  expect((await ask('me/history', ada)).attempts).toHaveLength(2);
  await laptop.keyboard.press('Escape');
  await expect.poll(() => rowsOn(laptop)).toBe(2);
  await tablet.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await tablet.getByRole('heading', { name: 'Ada', exact: true }).waitFor();
  await expect.poll(() => rowsOn(tablet).catch(() => null)).toBe(2);
  const unopened = await open('help', phone);
  await expect.poll(() => nameIn(unopened).catch(() => null)).toBe('Ada');
});

test('a shared computer keeps its players apart', async () => {
  const { ask, record, open, expectStars, ada, adasLink } = await site();
  const pupil = player('Pupil');
  await record([{ ...pupil, timeMs: 5000 }]);
  const school = await open(await adasLink(), pupil, PHONE);
  await confirm(school, 'Yes, it’s me', 'Keep them apart');
  await school.locator('.toast', { hasText: 'You are now Ada' }).waitFor();
  await act(school, 'Preferences');
  await act(school, 'Not you?');
  await act(school, 'Go back to Pupil');
  await expect.poll(() => school.evaluate('JSON.stringify(localStorage)')).not.toContain(ada.token);
  await expectStars(school, 0);
  expect([await nameIn(school), (await ask('me/history', pupil)).attempts.length]).toEqual(['Pupil', 1]);
});

test('a recovery link brings a player back, and Delete reaches a device that was offline', async () => {
  const { url, open, starsOf, expectStars, ada } = await site();
  const mobile = await open('me', ada, PHONE);
  await act(mobile, 'Save a recovery link');
  const replaced = await shownLink(mobile);
  await confirm(mobile, 'Replace…', 'Replace the link');
  await expect.poll(() => shownLink(mobile)).not.toBe(replaced);
  const link = await shownLink(mobile);
  await mobile.keyboard.press('Escape');

  const laptop = await visit('about:blank');
  const addresses = [];
  laptop.on('request', (request) => addresses.push(request.url()));
  await laptop.goto(link);
  await act(laptop, 'Yes, it’s me');
  await laptop.locator('.toast', { hasText: 'You are now Ada' }).waitFor();
  expect(addresses.join()).not.toContain(/recover=([^&]+)/.exec(link)[1]);

  const recent = [{ category: 'tower-3', timeMs: 4321, endedAtMs: 1 }];
  await laptop.evaluate(
    (held) => (localStorage['hanoi-race:recent-solves'] = held),
    JSON.stringify({ recent }),
  );
  await laptop.goto(`${url}/learn?step=2`);
  await finishOffline(laptop, '1213');
  await confirm(mobile, 'Delete…', 'Delete everything');
  await mobile.locator('.toast', { hasText: 'Your history is deleted.' }).waitFor();
  await laptop.context().setOffline(false);
  await expectStars(laptop, 0);
  expect(await starsOf(ada)).toEqual({});
  expect(await laptop.evaluate("localStorage['hanoi-race:recent-solves']")).toBe('{"recent":[]}');
});

test('a program that was changed on two devices is shown in both forms, until the player chooses', async () => {
  const { url, ask } = await serveRecords();
  const ada = player('Ada');
  const open = (device) =>
    visit(`${url}/code?task=recursion&language=javascript`, { ...device, ...signedInAs(ada, url) });
  const [laptop, phone] = [await open(DESKTOP), await open(PHONE)];
  const editor = (page) => page.getByRole('textbox', { name: 'Program' });
  const kept = async () =>
    (await ask('me/progress', ada)).progress.programs['recursion/javascript']?.versions.map(
      ({ source }) => source,
    );
  const reconnect = async (page) => {
    await page.context().setOffline(true);
    await page.waitForFunction('!navigator.onLine');
    await page.context().setOffline(false);
  };
  for (const [page, source] of [
    [laptop, '// On the train'],
    [phone, '// At school'],
  ]) {
    await editor(page).waitFor();
    await page.context().setOffline(true);
    await editor(page).press('ControlOrMeta+A');
    await editor(page).press('Delete');
    await page.keyboard.insertText(source);
  }
  await reconnect(laptop);
  await expect.poll(kept).toEqual(['// On the train']);
  await reconnect(phone);
  await phone.locator('program-versions pre', { hasText: '// On the train' }).waitFor();
  expect(await editor(phone).innerText()).toBe('// At school');
  await reconnect(laptop);
  await laptop.locator('program-versions pre', { hasText: '// At school' }).waitFor();

  await act(phone, 'Use this one');
  await expect.poll(() => editor(phone).innerText()).toBe('// On the train');
  await reconnect(phone);
  await expect.poll(kept).toEqual(['// On the train']);
  await reconnect(laptop);
  await laptop.locator('program-versions pre').waitFor({ state: 'detached' });
});
