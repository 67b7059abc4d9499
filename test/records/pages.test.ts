import type { Page } from 'playwright-core';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { playerIdOf } from '../../server/identity.js';
import { parsePlainPuzzle, type PlainPuzzle } from '../../shared/rules/puzzle.js';
import { skip, solveIn } from '../browser/held-clock.js';
import { expectDrawn, pegKeys, playable, press, signedInAs, solveKeys } from '../browser/playing.js';
import { axeViolations, DESKTOP, LAN_HOST, PHONE, useBrowser } from '../support/browser.js';
import { final, host, join, playBest, racing } from '../support/players.js';
import { player, type Player } from './recorded.js';
import { serveRecords } from './servers.js';

const visit = useBrowser();
const [ada, lin] = [player('Ada'), player('<b>Lin</b>')];
/** Three disks in ten moves: the smallest goes by way of B, and later the largest is moved back and forth. */
const WANDERING = { timeMs: 2100, log: 'a300d100a100f100b100e900b200c100d100b100' };

/** A server, and a way to open its pages on a plain-HTTP LAN address as someone. */
async function site() {
  const server = await serveRecords();
  const origin = server.url.replace('127.0.0.1', LAN_HOST);
  const open = (path: string, by?: Player, device = DESKTOP) =>
    visit(`${origin}/${path}`, { ...device, ...(by && signedInAs(by, origin)) });
  return { ...server, open };
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const words = async (page: Page, selector: string) =>
  (await page.locator(selector).innerText()).replace(/\s+/g, ' ');
const shows = (page: Page, selector: string, expected: string) =>
  expect.poll(() => words(page, selector)).toContain(expected);

async function downloadOf(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).dblclick()]);
  return text(await download.createReadStream());
}

/** Plays the shortest solve by keys, slowly enough to be ranked. */
async function solve(page: Page, puzzle: PlainPuzzle = { rules: 'classic', start: 'AAA', goal: 'CCC' }) {
  await page.waitForSelector('hanoi-board[interactive]');
  await page.keyboard.type(pegKeys(parsePlainPuzzle(puzzle)), { delay: 35 });
}

test('a replay plays, scrubs and reviews, and leads on to practice', async () => {
  const { open, record } = await site();
  const page = await open(
    `replay/${await record([
      { ...lin, timeMs: 1400 },
      { ...ada, ...WANDERING },
    ])}`,
    ada,
  );
  await shows(page, '.stage.card', 'Ada 0 of 10 moves');
  await page.getByLabel('Speed').selectOption('4×');
  await button(page, 'Play').click();
  await shows(page, '.lanes', '<b>Lin</b> 1st 1.400 Ada 2nd 2.100');
  await page.getByLabel('Time', { exact: true }).fill('650');
  await shows(page, '.lanes', '1st 4 to go Ada 2nd 4 to go');
  await page.keyboard.press('ArrowLeft');
  await shows(page, '.stage.card', '3 of 10 moves');

  await shows(page, '[aria-label="Wrong turns"]', 'Move 1 cost 1 move 0.300 Move 6 cost 2 moves 1.100');
  await shows(page, '[aria-label="Longest pauses"]', 'Before move 6 0.900');
  await shows(page, '[aria-label="Splits"]', 'Disk 3 home +1.000 on 1st 1.800');
  const { x, y, width, height } = (await page.locator('.plot').boundingBox())!;
  await page.mouse.click(x + (width * 1300) / 2100, y + height - 2);
  await shows(page, '.stage.card', '<b>Lin</b> 6 of 7 moves');
  expect(await downloadOf(page, 'Download move list')).toBe('A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n');

  await button(page, /^Ada/).click();
  await page.locator('circle.wrong-turn', { hasText: 'Lost 2 moves' }).click();
  await shows(page, '.advice', 'Best move: B to A. Played: C to A.');
  await page.getByRole('link', { name: 'Practise from here' }).click();
  await expectDrawn(page, 'CBB');
});

test('a practice solve is ranked with nothing to press, and a friend who is quicker beats its ghost', async () => {
  const { open } = await site();
  const page = await open('leaderboards?disks=3', ada);
  await page.locator('main').getByRole('link', { name: 'Practise' }).dblclick();
  await playable(page);
  await press(page, solveKeys(3), 400);
  await page
    .getByRole('link', { name: 'If you join: 1st on this week’s leaderboard, 1st of all time' })
    .waitFor();
  const time = await words(page, '.headline strong');
  await button(page, 'Beat my time').dblclick();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  await page.keyboard.press('Escape');
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('link', { name: 'If you join' }).click();
  await button(page, 'Put me on').dblclick();
  await shows(page, 'leaderboard-card tbody', `Ada ${time}`);
  await page.evaluate('history.back()');
  await shows(page, 'solve-record', '1st on this week’s leaderboard');
  await expect.poll(() => words(page, 'solve-record')).not.toContain('If you join');

  const friend = await open('leaderboards', lin);
  await shows(friend, 'leaderboards-page nav:last-of-type [aria-current]', 'This week');
  await friend.getByTitle('Watch this solve').click();
  await friend.waitForURL(link);
  await friend.getByRole('link', { name: 'Race this ghost' }).dblclick();
  await playable(friend);
  await solveIn(friend, Math.round(1000 * Number(time)) - 100);
  expect(await words(friend, '.duel')).toMatch(/You beat .?Ada.? by 0\.1s/);
});

test('the matching bot follows each new solve, and a bot at a set pace does not', async () => {
  const page = await (await site()).open('practice?disks=3', ada);
  const chooseRival = async (name: RegExp) => {
    await button(page, /^Rival:/).dblclick();
    await page.locator('dialog details').evaluate((fold) => (fold.open = true));
    await page.getByRole('radio', { name }).check();
  };
  await playable(page);
  await solveIn(page, 14_000);
  await chooseRival(/at your pace/);
  await button(page, /^Play$/).click();
  await solveIn(page, 2000);
  await shows(page, '.duel', 'You beat the bot by 12s');
  // The median of half a move a second and three and a half is two.
  await solveIn(page, 4000);
  await shows(page, '.duel', 'The bot won by 0.5s');

  await chooseRival(/set pace/);
  await button(page, 'Slower bot').click();
  await button(page, /^Play$/).click();
  await solveIn(page, 1000);
  await shows(page, '.duel', 'You beat the bot by 7s');
  await solveIn(page, 2000);
  await shows(page, '.duel', 'You beat the bot by 6s');
});

test('the daily leads back to the one try, and then shows its result', async () => {
  const { open, services, skipToNoon } = await site();
  await skipToNoon();
  const page = await open('daily', ada);
  await button(page, 'Start my try').dblclick();
  await page.waitForSelector('race-view');
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await page.getByRole('link', { name: /Daily puzzle.*Go on/ }).click();
  await page.getByRole('link', { name: 'Back to your try' }).click();
  await solve(page, await services.database.db.selectFrom('dailies').selectAll().executeTakeFirstOrThrow());
  await page.locator('finish-screen line-chart').waitFor();
  await shows(page, 'finish-screen', 'If you join: 1st on the leaderboard');
  await shows(page, 'finish-screen', 'A streak of 1 day');
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.getByLabel('Your result, without spoilers').inputValue()).toContain('🟩');
  const replay = await page.getByRole('link', { name: 'Replay' }).getAttribute('href');
  await page.getByRole('link', { name: 'on the leaderboard' }).click();
  await button(page, 'Put me on').dblclick();
  await shows(page, 'tr.you', '1 Ada');
  expect(await button(page, 'Start my try').count()).toBe(0);
  await shows(await open(replay!, lin), 'h1', 'No peeking');
});

test('a history moves to another device, is exported, and is deleted', async () => {
  const { open, record, ask } = await site();
  for (let count = 0; count < 55; count++) await record([{ ...ada, timeMs: 1000 + 100 * count }]);
  await record([{ ...lin, timeMs: 1000 }]);
  const first = await open('me', ada);
  await shows(first, '.bests', '3 disks 55 tries 1.000 1st 1.200 1.550');
  for (const rows of [50, 55]) {
    await button(first, 'Show more').dblclick();
    await expect.poll(() => first.locator('history-card tbody tr').count()).toBe(rows);
  }
  await first.getByLabel('Name').fill('Ada L');
  await first.keyboard.press('Enter');
  await shows(first, 'listing-choice', 'Ada L');
  expect(await first.locator('history-card tbody tr').count()).toBe(55);
  await button(first, 'Make a link').dblclick();
  const { pathname, hash } = new URL(await first.getByLabel('Link', { exact: true }).inputValue());
  await shows(await open(`me${hash}`, ada), 'h1', 'This link is your own');

  const second = await open(pathname.slice(1) + hash, lin, PHONE);
  const spent = [];
  second.on('request', (request) => request.url().endsWith('/api/device-link') && spent.push(request));
  await button(second, 'Yes, it’s me').dblclick();
  await shows(second, 'dialog', 'a history of its own, as <b>Lin</b>');
  await button(second, 'Keep them apart').dblclick();
  await shows(second, '.bests', '55 tries');
  expect(second.url()).not.toContain('#');
  expect(spent).toHaveLength(1);
  const third = await open(`me${hash}`);
  await button(third, 'Yes, it’s me').dblclick();
  await shows(third, '.toast', 'has been used');

  expect(JSON.parse(await downloadOf(second, 'Export JSON')).attempts).toHaveLength(55);
  expect((await downloadOf(second, 'Export CSV')).match(/"Ada"/g)).toHaveLength(55);
  await button(second, 'Delete…').dblclick();
  await shows(second, 'dialog', 'the practice times in this browser');
  await button(second, 'Delete everything').dblclick();
  await shows(second, 'me-page', 'No times yet');
  expect((await ask('me/history', ada)).attempts).toEqual([]);
});

test('Back shows today’s records, and a practice game as it was left', async () => {
  const { open, record, call } = await site();
  await record([{ ...ada, timeMs: 2000 }]);
  const page = await open('me', ada);
  const leaveAndReturn = async (meanwhile) => {
    await page.getByRole('link', { name: 'Learn', exact: true }).click();
    await page.waitForSelector('learn-page');
    await meanwhile();
    await page.goBack({ waitUntil: 'commit' });
  };
  await shows(page, '.bests', '2.000');
  await leaveAndReturn(() => record([{ ...ada, timeMs: 1000 }]));
  await shows(page, '.bests', '1.000');
  await leaveAndReturn(() => call('DELETE me', ada));
  await shows(page, 'me-page', 'No times yet');

  await page.getByRole('link', { name: 'Practise' }).first().click();
  await page.waitForSelector('hanoi-board[interactive]');
  await page.keyboard.press('f');
  await leaveAndReturn(() => undefined);
  await expect
    .poll(() => page.evaluate(() => document.querySelector('.figures dd')?.textContent))
    .toBe('1 / 15');
});

test('a review says what a ghost is, and praises nothing where no move was made', async () => {
  const { open, record, services } = await site();
  const raceId = await record([
    { ...ada, log: '' },
    { name: 'Ghost', timeMs: 1400 },
  ]);
  // As release 0.2.0 stored one.
  await services.database.db.updateTable('solves').set({ ghost: 1 }).where('seat', '=', 1).execute();
  const page = await open(`replay/${raceId}`, ada);
  await shows(page, 'solve-review', 'Replay: Ada No move was made');
  expect(await page.locator('.findings').count()).toBe(0);
  await button(page, /ghost/i).click();
  await shows(page, 'solve-review', 'This ghost repeats a solve');
});

test('an earlier daily leads to the next day', async () => {
  const page = await (await site()).open('daily?day=2020-02-29');
  await page.getByRole('link', { name: '1 March 2020' }).click();
  await shows(page, 'h1 + p', '1 March 2020');
});

test('a ghost from a room is raced after a countdown, as its player was timed', async () => {
  const { open, recordSolve } = await site();
  const page = await open(`solve/${await recordSolve([{ ...lin, timeMs: 50_000 }])}`, ada);
  await shows(page, 'h1', '50.000 by');
  await button(page, 'Pause').waitFor();
  await page.getByRole('link', { name: 'Race this ghost' }).dblclick();
  await page.getByText('Your rival had a countdown').waitFor();
  await skip(page, 0);
  await press(page, 'r');
  await skip(page, 1500 + 49_000);
  await playable(page);
  await press(page, solveKeys(3));
  await shows(page, '.headline', '49.000');
  expect(await words(page, '.duel')).toMatch(/You beat .?<b>Lin<\/b>.? by 1s/);
});

test('a closed room leads its host to the results, which are listed, downloaded and deleted', async () => {
  const { open, record } = await site();
  await record([{ ...lin, timeMs: 1400 }], { hostIds: [playerIdOf(ada.token)] });
  const code = 'DDDDDD';
  await shows(await open(`r/${code}`, lin), 'main', 'Room not found');

  const page = await open(`r/${code.toLowerCase()}`, ada, PHONE);
  await page.waitForURL('**/results/*');
  await shows(page, 'table', '1st <b>Lin</b>');
  expect(await axeViolations(page)).toEqual([]);
  await page.goto(new URL('/me', page.url()).href);
  await shows(page, 'hosted-rooms-card', '1 race · 1 player');
  expect(await words(page, 'me-page')).not.toContain('No times yet');
  expect(await axeViolations(page)).toEqual([]);
  expect(await downloadOf(page, `CSV of room ${code}`)).toContain('<b>Lin</b>');
  await button(page, `Delete room ${code}`).dblclick();
  await button(page, 'Delete results').dblclick();
  await shows(page, 'me-page', 'No times yet');
});

test('a host without a seat downloads the room’s results', async () => {
  const { open, url } = await site();
  const client = await host(url, { ...ada, disks: 1, watch: true });
  const racer = await join(url, client.code, lin);
  const page = await open(`r/${client.code}`, ada);
  await client.start();
  await racing(racer);
  playBest(racer);
  await final(racer);
  await page.getByText('Details').click();
  expect(await downloadOf(page, 'Results as CSV')).toContain(`"'<b>Lin</b>",1,`);
});

test.each([
  ['a light desktop', { ...DESKTOP, colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
])('on %s every page fits, and axe finds nothing', async (_, device) => {
  const { open, call, record, recordSolve } = await site();
  const longest = player('W'.repeat(32));
  const raceId = await record([
    { ...longest, ...WANDERING },
    { ...ada, timeMs: 1400 },
    lin,
    { timeMs: 5000 },
  ]);
  const idleRaceId = await record([longest], { start: 'A'.repeat(12) });
  const solveId = await recordSolve([{ ...longest, ...WANDERING }]);
  for (const one of [ada, longest]) await call('PUT me/listing', one);
  const page = await open('healthz', longest, device);
  const landmarks = {
    [`replay/${raceId}`]: 'solve-review li',
    [`replay/${idleRaceId}`]: 'solve-review h3',
    [`solve/${solveId}`]: 'solve-review li',
    'solve/gone': '.dead-end',
    me: '.friends li',
    'leaderboards?disks=3': 'tr.you',
    daily: '.ends',
    'daily?day=2020-02-29&beat=31250-2-ggyrgggg': '.beside-friend',
    mistakes: 'hanoi-board[interactive]',
    'me#link=secret': '.arrival',
  };
  for (const [path, landmark] of Object.entries(landmarks)) {
    await page.goto(new URL(`/${path}`, page.url()).href);
    await page.waitForSelector(landmark);
    expect(await page.evaluate('document.documentElement.scrollWidth'), path).toBe(device.viewport.width);
    expect(await axeViolations(page), path).toEqual([]);
  }

  await call('PUT me/listing', ada, { name: 'Ada King of Lovelace' });
  await page.goto(new URL('/leaderboards?disks=3', page.url()).href);
  const name = page.getByTitle('Ada King of Lovelace', { exact: true });
  expect(await name.evaluate((bdi) => bdi.scrollWidth - bdi.clientWidth)).toBe(0);
});
