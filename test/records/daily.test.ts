import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { playerIdOf } from '../../server/identity.js';
import { dailyChoice, dailyNumber } from '../../shared/records/daily.js';
import { DAY_MS, weekOf } from '../../shared/records/day.js';
import { makePlainPuzzle, parsePlainPuzzle } from '../../shared/rules/puzzle.js';
import { pegKeys, playable, press, signedInAs } from '../browser/playing.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { join, playBest, racing, until } from '../support/players.js';
import { player, type Player } from './recorded.js';
import { serveRecords, useDatabases } from './servers.js';

const visit = useBrowser();
const ada = player('Ada');
const START = 'ABCABC';

/** Ways to give a server's players their dailies, from its next noon on. */
async function dailiesOf(server: Awaited<ReturnType<typeof serveRecords>>) {
  const { services, ask, record } = server;
  const { today, ago } = await server.skipToNoon();
  const played = (by: Player, day: string, timeMs?: number, details = {}) =>
    record([{ ...by, timeMs: timeMs ?? null }], {
      mode: 'daily',
      day,
      start: START,
      startsAtMs: Date.parse(day) + DAY_MS / 2,
      ...details,
    });
  /** As the player's one try at today's. */
  async function tried(by: Player, timeMs?: number) {
    await ask('POST daily', by);
    const tries = await services.database.db.selectFrom('daily_tries').selectAll().execute();
    const { room_id } = tries.find(({ player_id }) => player_id === playerIdOf(by.token));
    await played(by, today, timeMs, { roomId: room_id });
  }
  return { ...server, today, ago, played, tried };
}

describe.each(useDatabases())('on $name', ({ start }) => {
  test('a streak counts days in a row, outlasts a restart, and ends with a day that was not solved', async () => {
    const { ask, ago, played, tried, skip } = await dailiesOf(await start());
    const lin = player('Lin');
    const streak = async (by: Player) => (await ask('daily', by)).streak;
    await played(ada, ago(5), 30_000);
    // Solved a day late, and so no part of it.
    await played(ada, ago(4), 30_000, { startsAtMs: Date.parse(ago(3)) + 60_000 });
    await played(ada, ago(3), 30_000);
    await played(ada, ago(2), 30_000, { interrupted: true });
    for (const by of [ada, lin]) await played(by, ago(1), 30_000);
    expect([await streak(ada), await streak(lin)]).toEqual([3, 1]);
    await tried(ada, 30_000);
    await tried(lin);
    expect([await streak(ada), await streak(lin)]).toEqual([4, 0]);
    skip(DAY_MS);
    expect(await streak(ada)).toBe(4);
    skip(DAY_MS);
    expect(await streak(ada)).toBe(0);
  });

  test('a long streak is counted whole, and each day shows its week and its own solve', async () => {
    const { ask, call, today, ago, played } = await dailiesOf(await start());
    for (let days = 1; days <= 70; days++)
      await played(ada, ago(days), 30_000 + days, { interrupted: days === 40 });
    expect(await ask('daily', ada)).toMatchObject({
      streak: 70,
      squares: null,
      solvedDays: weekOf(today).filter((day) => day < today),
    });
    for (const days of [39, 40]) {
      expect(await ask(`me/daily/${ago(days)}`, ada)).toMatchObject({
        attempt: { timeMs: 30_000 + days },
        squares: new Array(8).fill('clean'),
        solvedDays: weekOf(ago(days)),
      });
    }
    expect(await ask(`me/daily/${ago(90)}`, ada)).toEqual({ attempt: null, squares: null, solvedDays: [] });
    expect((await call(`me/daily/${today}`, ada)).status).toBe(404);
  });

  test('a time is compared with all of the day’s other players, though none is listed', async () => {
    const { url, ask, today, ago, played, tried } = await dailiesOf(await start());
    const fasterThan = async () => (await ask('daily', ada)).fasterThan;
    await tried(ada, 30_000);
    expect(await fasterThan()).toBe(null);
    for (const timeMs of [20_000, 30_000, 40_000, 50_000, 60_000, undefined])
      await tried(player('Other'), timeMs);
    await played(player('Yesterday'), ago(1), 90_000);
    await tried(player('Program'), 100);
    await ask('POST daily', player('Never came'));
    expect(await fasterThan()).toBe(66);
    expect((await ask(`leaderboards/${today}`)).entries).toEqual([]);

    const walker = player('Walks away');
    const room = await join(url, (await ask('POST daily', walker)).code, walker);
    await racing(room);
    expect(await fasterThan()).toBe(66);
    playBest(room, 1);
    await expect.poll(fasterThan).toBe(71);
  });

  test('after midnight, yesterday’s result can be read, and a start for yesterday spends nothing', async () => {
    const { ask, today, ago, tried, skip } = await dailiesOf(await start());
    await tried(ada, 30_000);
    skip(DAY_MS);
    expect(await ask(`daily?day=${today}`, ada)).toMatchObject({
      day: today,
      attempt: { timeMs: 30_000 },
      streak: 1,
    });
    expect((await ask('POST daily', ada, { day: today })).code).toBe('other_day');
    expect(await ask('daily', ada)).toMatchObject({ day: ago(-1), tried: false });
    for (const [day, code] of [
      [ago(-2), 'not_found'],
      [ago(1), 'not_found'],
      ['today', 'malformed'],
    ])
      expect((await ask(`daily?day=${day}`, ada)).code).toBe(code);
  });

  test('only a day that is over gives its puzzle, and asking stores nothing', async () => {
    const { url, ask, call, today, ago, skip, services } = await dailiesOf(await start());
    const room = await join(url, (await ask('POST daily', ada)).code, ada);
    const { race } = await until(room, (state) => state.race);
    for (const day of [today, ago(-1), '+010000-01', '2027-02-30', 'yesterday'])
      expect((await call(`daily/${day}`)).status).toBe(404);

    const { rules, puzzle, disks } = dailyChoice('2020-02-29');
    const unplayed = await ask('daily/2020-02-29');
    expect(unplayed).toMatchObject({ rules, puzzle, disks });
    expect(await ask('daily/2020-02-29')).toEqual(unplayed);
    expect(await ask('daily/2020-03-07')).not.toEqual(unplayed);
    expect(await services.database.db.selectFrom('dailies').select('day').execute()).toEqual([
      { day: today },
    ]);

    skip(DAY_MS);
    expect(await ask(`daily/${today}`)).toMatchObject(makePlainPuzzle(race));
  });
});

function open(address: string, by: Player, options = {}) {
  const signedIn = signedInAs(by, new URL(address).origin);
  return visit(address, { ...PHONE, permissions: ['clipboard-read'], ...signedIn, ...options });
}

const comparison = async (page: Page) =>
  (await page.locator('.beside-friend').innerText()).replace(/\s+/g, ' ');

test('a shared link shows a friend both results, on the day or later', async () => {
  const { url, call, today, ago, played, tried, skip } = await dailiesOf(await serveRecords());
  const lin = player('Lin');
  await played(ada, ago(1), 30_000);
  await tried(lin, 40_000);
  await tried(ada, 31_250);

  const page = await open(`${url}/daily`, ada);
  await page.getByRole('heading', { name: `Daily puzzle #${dailyNumber(today)}` }).waitFor();
  await page.getByRole('button', { name: 'Share' }).tap();
  const link = `${url}/daily?day=${today}&beat=31250-0-gggggggg`;
  expect((await page.evaluate(() => navigator.clipboard.readText())).split('\n')).toEqual([
    `Tower of Hanoi daily #${dailyNumber(today)}`,
    '🟩'.repeat(8),
    '⏱️ 31.2 · Perfect · 🔥 2',
    link,
  ]);
  const { rules, puzzle, disks } = dailyChoice(today);
  expect(await page.getByRole('link', { name: 'More like this' }).getAttribute('href')).toBe(
    `practice?rules=${rules}&puzzle=${puzzle}&disks=${disks}`,
  );
  await page.goto(link);
  await page.getByText('Faster than 100%').waitFor();
  expect(await page.locator('.beside-friend').count()).toBe(0);

  await call('DELETE me', ada);
  const lins = await open(link, lin);
  const linsView = 'Your friend was 8.75s faster. You 40.000 Perfect Your friend 31.250 Perfect';
  expect(await comparison(lins)).toBe(linsView);
  expect(await axeViolations(lins)).toEqual([]);

  skip(DAY_MS);
  await lins.reload();
  await lins.getByText('This day is over').waitFor();
  expect(await comparison(lins)).toBe(linsView);
});

test('a friend who comes a day late plays the same puzzle, unranked', async () => {
  const { url, ask, today, skip } = await dailiesOf(await serveRecords());
  const link = `${url}/daily?day=${today}&beat=31250-0-gggggggg`;
  skip(DAY_MS);
  const late = await open(link, player('Late'), { timezoneId: 'Pacific/Auckland' });
  expect(await comparison(late)).toBe('The time to beat Your friend 31.250 Perfect');
  await late.getByRole('link', { name: 'Play it' }).press('Enter');
  await playable(late);
  await press(late, pegKeys(parsePlainPuzzle(await ask(`daily/${today}`))));
  const atFinish = await comparison(late);
  expect(atFinish).toMatch(/You [\d.:]+ Perfect Your friend 31.250/);
  await late.getByRole('link', { name: 'Replay' }).waitFor();
  await late.getByRole('link', { name: 'Past days' }).press('Enter');
  await late.getByText('This solve is not ranked').waitFor();
  expect(await comparison(late)).toBe(atFinish);
});

test('a page left open keeps its result offline, and moves on at midnight without spending a try', async () => {
  const { url, ask, today, ago, tried, skip } = await dailiesOf(await serveRecords());
  await tried(ada, 31_250);
  const page = await visit(`${url}/daily`, signedInAs(ada, url));
  const comeBack = () => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  const shows = (day: string) =>
    page
      .getByRole('heading', { name: `${dailyChoice(day).disks} disks` })
      .first()
      .waitFor();
  await shows(today);
  await page.context().setOffline(true);
  await Promise.all([page.waitForEvent('requestfailed'), comeBack()]);
  expect(await page.locator('main').innerText()).toContain('31.250');

  skip((await ask('daily', ada)).nextInMs - 2000);
  await page.context().setOffline(false);
  const start = page.getByRole('button', { name: 'Start my try' });
  await start.waitFor();
  await shows(ago(-1));
  skip(DAY_MS);
  await start.click();
  await page.locator('.toast', { hasText: 'A new day has begun' }).waitFor();
  await page.getByRole('heading', { name: `#${dailyNumber(ago(-2))}` }).waitFor();
  expect((await ask('daily', ada)).tried).toBe(false);
});
