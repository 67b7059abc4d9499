import { expect, test } from 'vitest';
import { parsePlainPuzzle } from '../../shared/rules/puzzle.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { skip, solveIn } from './held-clock.js';
import {
  act,
  button,
  caption,
  confirm,
  expectDrawn,
  figure,
  OWN_BOARD,
  pegKeys,
  playable,
  press,
  solveKeys,
} from './playing.js';

const visit = useBrowser();
const HOUR_MS = 3_600_000;

async function practise(query, device?) {
  const server = await serveRecords();
  const page = await visit(`${server.url}/practice?${query}`, device);
  await page.locator(OWN_BOARD).waitFor();
  const identity = () => page.evaluate(() => JSON.parse(localStorage['hanoi-race:identity']));
  await expect.poll(async () => (await identity()).provisional).toBeUndefined();
  const history = async (of?) => (await server.ask('me/history', of ?? (await identity()))).attempts;
  return { server, page, identity, history };
}

const result = (page) => page.getByRole('region', { name: 'Result' });

/** Plays each hint's move, by the arrows on the board. */
async function followHints(page) {
  while (await page.locator(`${OWN_BOARD}[interactive]`).count()) {
    await press(page, 'h');
    const pegs = await page
      .locator(`${OWN_BOARD} .peg`)
      .evaluateAll((all) => all.map((peg) => peg.className));
    await press(
      page,
      ['from', 'to'].map((end) => String(1 + pegs.findIndex((name) => name.split(' ').includes(end)))),
    );
  }
}

test('a beginner beats the first bot, is offered a disk more, and finds the game again an hour later', async () => {
  const { page, history } = await practise('disks=3');
  await button(page, 'Rival: vs Dilly').waitFor();
  await press(page, 'fdr');
  for (const timeMs of [5000, 4000, 3000, 2000, 1500]) await solveIn(page, timeMs);
  await page.getByRole('link', { name: 'Replay' }).waitFor();
  expect(await result(page).innerText()).toMatch(
    /1\.500\s+−0\.500\s+A new best.*You beat Kit.*Next is Vega/s,
  );
  expect(await page.locator('sitting-panel').innerText()).toMatch(/Avg of 5\s+3\.000/);
  // The server's clock does not skip with the page's, so their order there says nothing.
  expect((await history()).map(({ timeMs }) => timeMs).sort()).toEqual([1500, 2000, 3000, 4000, 5000]);
  expect(await axeViolations(page)).toEqual([]);

  await act(page, 'One more disk');
  await expectDrawn(page, 'AAAA');
  expect(page.url()).toMatch(/practice\?disks=4$/);
  await press(page, 'df');
  await skip(page, HOUR_MS);
  await page.reload();
  await playable(page);
  await expectDrawn(page, 'AACB');
  await expect
    .poll(() => page.locator('rival-lane').innerText())
    .toMatch(/Vega\s+\d+\.\d{3}\s+You\s+13 to go/);
  await press(page, solveKeys(4).slice(2));
  expect(await result(page).innerText()).toMatch(/60:\d\d\.\d{3}.*Vega won/s);
});

test('a solve made offline reaches the history exactly once, though the first answer is lost', async () => {
  const { page, history } = await practise('disks=3', PHONE);
  await page.evaluate(() => customElements.whenDefined('finish-screen').then(() => true));
  await page.context().setOffline(true);
  await solveIn(page, 2500);
  await page.getByText('Not ranked, as the server could not time it').waitFor();
  await page.route('**/api/me/solves', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('me/solves'));
  await page.context().setOffline(false);
  await lost;
  expect(await history()).toHaveLength(1);

  await page.goto(new URL('me', page.url()).href);
  expect(await page.getByRole('table', { name: 'Bests' }).innerText()).toMatch(/3 disks\s+1 try\s+2\.500/);
  expect(await history()).toMatchObject([{ timeMs: 2500, unranked: 'self_timed' }]);
  expect(await page.evaluate(() => localStorage['hanoi-race:unsent-solves'])).toBe('{"solves":[]}');
});

test('unsent solves go neither to the next player nor into a history that was deleted', async () => {
  const { server, page, history } = await practise('disks=3');
  const open = (path) => page.goto(`${server.url}/${path}`);
  const partings = [
    async () => {
      await open('me');
      await confirm(page, 'Delete…', 'Delete everything');
    },
    async () => {
      await act(page, 'Preferences');
      await confirm(page, 'Not you?', 'Forget this player');
    },
  ];
  for (const part of partings) {
    await page.route('**/api/me/solves', (route) => route.abort());
    await solveIn(page, 2000);
    await page.getByText('once you are online').waitFor();
    await part();
    await page
      .getByRole('button', { name: /^(Delete everything|Forget this player)$/ })
      .waitFor({ state: 'detached' });
    await page.unrouteAll();
    await open('me');
    await page.getByText('No times yet').waitFor();
    await open('practice?disks=3');
    expect([await figure(page, 'Best'), await history()]).toEqual(['–', []]);
  }
});

test('a best from a room is the ghost to race, with live splits against it', async () => {
  const { server, page, identity } = await practise('disks=3');
  await server.record([{ ...(await identity()), timeMs: 7000 }]);
  await page.reload();
  await expect.poll(() => figure(page, 'Best')).toBe('7.000');
  await button(page, /^Rival:/).click();
  await page.getByLabel('Your best', { exact: false }).and(page.getByRole('radio')).check();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Play').click();
  await skip(page, 0);
  await act(page, 'Start race');
  await press(page, 'd');
  await skip(page, 1500);
  await playable(page);
  await press(page, 'f');
  await skip(page, 3100);
  await press(page, 'd');
  await expect
    .poll(() => page.locator('rival-lane').innerText())
    .toMatch(/Your best\s+4 to go\s+You\s+5 to go/);
  expect(await page.locator('.splits').innerText()).toMatch(/¼\s+\+1\.10\s+3\.100\s+½\s+4\.000/);
});

test('a drawn puzzle is hidden until its clock starts, and a blindfold hides both boards from the first move', async () => {
  const { page, history } = await practise('rules=four-pegs&puzzle=picture&disks=3&blindfold=1');
  const hidden = () => page.locator('hanoi-board[blindfold], mini-board[blindfold]').count();
  await button(page, 'Show the puzzle').waitFor();
  expect([await hidden(), await page.locator('hanoi-board .picture').count()]).toEqual([2, 0]);
  await act(page, 'Show the puzzle');
  await expect.poll(() => figure(page, 'Time')).not.toBe('0.0');
  expect(await hidden()).toBe(0);
  await press(page, 'du');
  expect(await hidden()).toBe(2);
  await followHints(page);
  await button(page, 'Retry this puzzle').click();
  expect(page.url()).toMatch(/from=AAA&to=[A-D]{3}&rules=four-pegs&blindfold=1$/);
  await expect
    .poll(history)
    .toMatchObject([{ rules: 'four-pegs', puzzle: 'picture', blindfold: true, unranked: 'hinted' }]);
});

test('a given position and a past daily set no best, and an undo says what it costs', async () => {
  const { server, page, history } = await practise('from=CCB');
  await playable(page);
  await press(page, 'l');
  expect(await result(page).innerText()).toContain('known beforehand');
  await expect.poll(history).toMatchObject([{ start: 'CCB', unranked: 'rehearsed' }]);

  await page.goto(`${server.url}/practice?rules=clockwise&disks=2`);
  await playable(page);
  await press(page, 'sdh');
  await expect.poll(() => caption(page)).toContain('1 to C');
  await button(page, 'Undo (2 moves)').click();
  expect(await figure(page, 'Moves')).toBe('3 / 7');

  const day = new Date().toISOString().slice(0, 10);
  await server.call('POST daily', player('Ada'));
  server.skip(24 * HOUR_MS);
  await page.goto(`${server.url}/practice?day=${day}`);
  await playable(page);
  const { start, goal } = await server.ask(`daily/${day}`);
  const letters = (position) =>
    position
      .map((peg) => 'ABCD'[peg])
      .reverse()
      .join('');
  const shown = await page.locator(OWN_BOARD).evaluate((board) => [board.position, board.puzzle.goal]);
  expect(shown.map(letters)).toEqual([start, goal]);
  await button(page, 'Puzzle: Daily puzzle').waitFor();
  await press(page, pegKeys(parsePlainPuzzle(await server.ask(`daily/${day}`))));
  expect(await result(page).innerText()).toMatch(/The daily of .* is over.*Again\s+R\s+Past days/s);
});

test('setting the date back in mid-solve changes no time, and a hint outlives a reload', async () => {
  const { page, history } = await practise('disks=3');
  const [first, ...rest] = solveKeys(3);
  await press(page, first);
  await expect.poll(async () => Number(await figure(page, 'Time'))).toBeGreaterThan(1);
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() - 4000;
  });
  await press(page, rest);
  await expect.poll(history).toMatchObject([{ timeMs: expect.toSatisfy((ms) => ms > 1000) }]);

  await press(page, 'rh');
  await page.reload();
  await playable(page);
  await press(page, solveKeys(3), 60);
  expect(await result(page).innerText()).toMatch(/With a hint.*Only a solve that can set a best climbs/s);
});

test('a game in two tabs is one game, and a win for fun costs no step of the ladder', async () => {
  const { page, history } = await practise('disks=3');
  await page.evaluate(() => (localStorage['hanoi-race:practice-progress'] = '{"rung":7}'));
  await page.reload();
  await act(page, 'Rival: vs Zenith');
  await button(page, /Dilly/).last().click();
  await button(page, 'Play').click();
  const keys = solveKeys(3);
  await press(page, keys.slice(0, 2), 200);
  await page.waitForFunction(() => localStorage['hanoi-race:practice-game']?.includes('timedMoves'));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectDrawn(other, 'ABC');
  await press(other, keys[2]);
  await expectDrawn(page, 'ABB');
  await press(page, keys.slice(3));
  await expectDrawn(other, 'AAA');
  await expect.poll(history).toHaveLength(1);
  await button(page, 'Rival: vs Zenith').waitFor();
});

test('a best outlasts a restored backup but not Delete on another device, and Back shows no deleted finish', async () => {
  const { server, page, identity } = await practise('disks=3');
  await solveIn(page, 2000);
  await page.getByRole('link', { name: 'Replay' }).waitFor();
  const recordId = async () => (await server.ask('me/progress', await identity())).id;
  await expect.poll(recordId).not.toBeNull();
  const id = await recordId();
  await expect.poll(() => page.evaluate("localStorage['hanoi-race:progress']")).toContain(id);
  for (const table of ['races', 'solves', 'bests', 'stale_bests', 'progress'])
    await server.services.database.db.deleteFrom(table).execute();
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await expect.poll(recordId).toBe(id);
  expect(await page.evaluate("localStorage['hanoi-race:practice-bests']")).toContain('tower-3');

  await server.call('DELETE me', await identity());
  await solveIn(page, 0, ['f']);
  await expect.poll(() => figure(page, 'Best')).toBe('–');
  // The held clock can make this solve seem older than the deletion, and the server would then discard it.
  await page.route('**/api/me/solves', (route) => route.abort());
  await solveIn(page, 3000);
  expect(await result(page).innerText()).toContain('Your first time here');

  await page.evaluate(() => location.assign('me'));
  await confirm(page, 'Delete…', 'Delete everything');
  await page.getByText('No times yet').waitFor();
  await page.evaluate(() => history.back());
  await playable(page);
  expect([await result(page).count(), await figure(page, 'Best')]).toEqual([0, '–']);
});
