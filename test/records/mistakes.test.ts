import { describe, expect, test } from 'vitest';
import { makeTimedMoves } from '../../shared/notation/timed-moves.js';
import { REVIEWED_TRIES } from '../../shared/protocol/limits.js';
import { DAY_MS } from '../../shared/records/day.js';
import { bestMoves } from '../../shared/rules/distance.js';
import { parsePlainPuzzle } from '../../shared/rules/puzzle.js';
import { press, signedInAs } from '../browser/playing.js';
import { makeEvent } from '../events/events.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { evenLog, player } from './recorded.js';
import { serveRecords, useDatabases } from './servers.js';

const visit = useBrowser();
const [ada, lin] = [player('Ada'), player('Lin')];
/** Three disks in ten moves: the smallest goes by way of B, and later the largest is moved back and forth. */
const WANDERING = { timeMs: 2100, log: 'a300d100a100f100b100e900b200c100d100b100' };

describe.each(useDatabases())('on $name', ({ start }) => {
  test('wrong turns come from rooms and the daily, and from homework only once it has closed', async () => {
    const server = await start();
    const { ask, record, skip } = server;
    const due = async (by = ada) => (await ask('me/mistakes', by)).due.map(({ start }) => start);
    const closesAtMs = Date.now() + DAY_MS;
    const homework = await makeEvent(server, { preset: 'homework', puzzles: [{ disks: 3 }], closesAtMs });
    await homework.record(ada, WANDERING.timeMs, { log: WANDERING.log });
    await homework.record(ada, 5000);
    expect(await due()).toEqual([]);
    expect(await ask('me/typical-solve', ada)).toEqual({ solve: null });

    await record(
      [
        { ...ada, log: 'b100' },
        { ...lin, timeMs: 9000 },
      ],
      { start: 'AAAA' },
    );
    await record([{ ...ada, log: 'c100' }], { start: 'ABBB', mode: 'daily', day: '2020-02-29' });
    expect([await due(), await due(lin)]).toEqual([['ABBB', 'AAAA'], []]);
    skip(2 * DAY_MS);
    expect(await due()).toEqual(['ABBB', 'AAAA', 'CBB', 'AAA']);

    for (let count = 0; count < REVIEWED_TRIES; count++) await record([{ ...ada, timeMs: 7000 }]);
    expect(await due()).toEqual([]);
    expect((await ask('me/typical-solve', ada)).solve).toMatchObject({
      solves: REVIEWED_TRIES,
      log: evenLog('AAA', 7000),
    });
  });
});

test('a wrong turn in practice comes back, explains itself, and retires after two days', async () => {
  const { url, ask, skip, skipToNoon } = await serveRecords();
  await skipToNoon();
  const page = await visit(`${url}/solo?disks=2`, { ...PHONE, ...signedInAs(ada, url) });
  const play = async (keys: string) => {
    await page.locator('hanoi-board[interactive]').waitFor();
    await press(page, keys);
  };
  const shows = (text: string) => page.locator('mistakes-page').getByText(text).first().waitFor();
  const tap = (name: string) => page.getByRole('button', { name }).press('Enter');

  await play('13321323');
  await page.locator('finish-screen').getByRole('link', { name: 'Mistakes' }).press('Enter');
  await shows('Find the best move');
  await play('13');
  await shows('2 must go to C, so 1 must go to B.');
  await play('12');
  await shows('An even tower, started on the wrong peg');
  expect(await axeViolations(page)).toEqual([]);
  await tap('Continue');
  await shows('0 of 1 right');
  await tap('Keep going');
  await play('12');
  await shows('Once more on another day');
  await tap('Continue');
  await page.locator('a.primary', { hasText: 'Practise' }).waitFor();
  await page.reload();
  await shows('No mistakes to try today');

  // With four pegs there are two best moves here, and the hint has the other.
  const puzzle = { rules: 'four-pegs', start: 'AA', goal: 'DD' } as const;
  const tower = { rules: 'classic', start: 'AAAA', goal: 'CCCC' } as const;
  const moves = [...bestMoves(parsePlainPuzzle(tower), parsePlainPuzzle(tower).start)];
  const log = makeTimedMoves(moves.map((move, step) => ({ move, atMs: 200 * step + (step >= 8 ? 700 : 0) })));
  const solves = [
    { id: 'wrong', ...puzzle, startedAtMs: Date.now(), log: 'g0j500a500g500h500' },
    { id: 'perfect', ...tower, startedAtMs: Date.now(), log },
  ];
  await ask('POST me/solves', ada, { solves });
  skip(DAY_MS);
  await page.reload();
  await play('13');
  await shows('Once more on another day');
  await tap('Continue');
  await play('12');
  await shows('That makes two days');
  await tap('Continue');
  await shows('2 of 2 right');
  await shows('Move 9, after disk 4 has moved');
  expect(await page.getByRole('link', { name: 'Move 9' }).getAttribute('href')).toContain('from=CBBB');
  expect(await axeViolations(page)).toEqual([]);
  skip(DAY_MS);
  await expect.poll(async () => (await ask('me/mistakes', ada)).due).toEqual([{ ...puzzle, played: '' }]);
});
