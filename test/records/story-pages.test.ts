import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { NO_PROGRESS } from '../../shared/progress/progress.js';
import { DAY_MS } from '../../shared/records/day.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { solveKeys } from '../browser/playing.js';
import { makeEvent } from '../events/events.js';
import { player } from './recorded.js';
import { serveRecords } from './servers.js';

const visit = useBrowser();
const shows = (page: Page, selector: string, expected: string) =>
  expect
    .poll(async () => (await page.locator(selector).innerText()).replace(/\s+/g, ' '))
    .toContain(expected);

test('the site greets a newcomer as ever, and a returning player with their step and their story', async () => {
  const server = await serveRecords();
  const { url, ask, call, record, services } = server;
  const { ago } = await server.skipToNoon();
  const page = await visit('about:blank', { ...PHONE, timezoneId: 'Asia/Kolkata' });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(url);
  await shows(page, 'happening-now', 'Daily puzzle');
  const stored = () => page.evaluate(() => JSON.parse(localStorage['hanoi-race:identity']));
  await expect.poll(async () => (await stored()).provisional).toBeUndefined();
  expect(asked.filter((address) => /today/.test(address))).toEqual([]);

  const [ada, lin] = [await stored(), player('<b>Lin</b>')];
  const nowMs = Date.now();
  for (const daysAgo of [2, 1]) {
    const startsAtMs = nowMs - daysAgo * DAY_MS;
    await record([{ ...ada, timeMs: 4000 }], { mode: 'daily', day: ago(daysAgo), startsAtMs });
  }
  for (const [index, timeMs] of [9000, 3000, 3000, 3000, 3000].entries()) {
    const round = { matchId: 'match', number: index + 1, rounds: 5 };
    const seats = [
      { ...ada, timeMs },
      { ...lin, timeMs: 5000 },
    ];
    await record(seats, { roomId: 'room', round, startsAtMs: nowMs + index });
  }
  await call('POST me/progress', ada, { progress: { ...NO_PROGRESS, rung: 3 } });

  // As after a week in Safari: only the cookie is left. The answer is held until the page has been measured.
  await page.evaluate(() => localStorage.clear());
  const held = new Promise<() => void>((resolve) => {
    void page.route('**/api/me/today*', (route) => resolve(() => void route.continue()), { times: 1 });
  });
  await page.reload();
  const [answer, board] = [await held, page.locator('home-race')];
  const before = await board.boundingBox();
  answer();
  await shows(page, 'today-card', 'Race Juno Bot 4 of 8 on the ladder');
  await shows(page, 'today-card .daily', 'A streak of 2 days Play');
  expect((await board.boundingBox()).y).toBe(before.y);
  expect(await axeViolations(page)).toEqual([]);

  const homework = await makeEvent(server);
  await homework.call('PUT entry', ada);
  await page.getByRole('button', { name: 'Make a room' }).click();
  await page.locator('line-up bdi').first().waitFor();
  const code = page.url().slice(-6);
  await expect.poll(async () => (await ask(`me/today?room=${code}`, ada)).roomCode).toBe(code);
  await page.goto(url);
  await shows(page, 'today-card', `Back to your room Room ${code}`);
  services.rooms.get(code).close();
  await expect.poll(() => services.roomStore.read(code)).toBeNull();
  await page.locator('today-card .step').click();
  await shows(page, 'today-card', 'Towers Go on with your homework');
  await page.locator('today-card .step').dblclick();
  await page.waitForURL(`**/e/${homework.code}`);

  await page.route('**/api/**', (route) => route.abort());
  await page.goto(url);
  await shows(page, 'today-card', 'Race Juno');
  await page.unrouteAll();

  // The board's rival is the ladder's, wherever that was climbed, and to beat it there counts.
  await call('POST me/progress', ada, { progress: { ...NO_PROGRESS, rung: 4 } });
  await page.evaluate("dispatchEvent(new Event('online'))");
  await shows(page, 'home-race rival-lane', 'Kit');
  // With the clock stopped, no machine is too slow to win.
  await page.evaluate('{ const nowMs = performance.now(); performance.now = () => nowMs; }');
  await page.keyboard.type(solveKeys(4).join(''));
  await expect.poll(async () => (await ask('me/progress', ada)).progress.rung).toBe(5);

  await page.goto(`${url}/me`);
  await shows(page, '.totals', '2 Daily streak 1 / 1 Matches won');
  await shows(page, '.ladder', 'You have reached Vega');
  await shows(page, '.calendar', 'You played on 3 days');
  await shows(page, '.bests', '3 disks 5 tries 3.000 1st');
  await shows(page, 'trend-card', 'You are 3 times as fast');
  await shows(page, '.friends', '<b>Lin</b> 4 – 1');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  expect(await axeViolations(page)).toEqual([]);
});
