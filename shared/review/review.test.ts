import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../notation/position.js';
import { parseTimedMoves } from '../notation/timed-moves.js';
import { Board } from '../rules/board.js';
import { bestMoves } from '../rules/distance.js';
import { towerPuzzle } from '../rules/puzzle.js';
import { RULES, RULES_NAMES } from '../rules/rule-sets.js';
import { Recording } from './recording.js';
import { hesitations, splits, wrongTurns } from './review.js';

const play = (start: string, log: string) =>
  new Recording(
    { ...towerPuzzle('classic', start.length), start: parsePosition(start) },
    parseTimedMoves(log),
  );
const PERFECT = 'b100a100f100b100c100d100b100';

test('a recording knows the position at any time, also when moves share a millisecond', () => {
  const recording = play('AAA', 'b0a500f0b250');
  expect([-1, 0, 499, 500, 750, 9999].map((timeMs) => recording.stepAt(timeMs))).toEqual([0, 1, 1, 3, 4, 4]);
  expect([0, 2, 4].map((step) => makePosition(recording.positionAt(step)))).toEqual(['AAA', 'ABC', 'CBB']);
  expect(recording.needed).toEqual([7, 6, 5, 4, 3]);
});

test('a perfect, even solve has no wrong turn and no hesitation', () => {
  const recording = play('AAA', PERFECT);
  expect([wrongTurns(recording), hesitations(recording)]).toEqual([[], []]);
  expect(splits(recording)).toEqual([{ disk: 3, step: 4, atMs: 400 }]);
});

test('each wrong turn says where it began and what it cost', () => {
  // The smallest disk goes by way of B, and later the largest is moved back and forth.
  const recording = play('AAA', 'a300d100a100f100b100e900b200c100d100b100');
  expect(wrongTurns(recording)).toEqual([
    { step: 0, lostMoves: 1, lostMs: 300 },
    { step: 5, lostMoves: 2, lostMs: 1100 },
  ]);
  expect(hesitations(recording).map(({ step, pauseMs }) => [step, pauseMs])).toEqual([
    [5, 900],
    [0, 300],
    [6, 200],
  ]);
  expect(splits(recording)).toEqual([{ disk: 3, step: 7, atMs: 1800 }]);
});

test('a disk that starts at home, or never gets there, has no split', () => {
  expect(splits(play('CAAA', PERFECT)).map(({ disk }) => disk)).toEqual([3]);
  expect(splits(play('AAA', 'b100'))).toEqual([]);
  const idle = play('AAA', '');
  expect([wrongTurns(idle), hesitations(idle), splits(idle)]).toEqual([[], [], []]);
});

test('splits follow the goal and the rules', () => {
  const splitsOfBest = (puzzle) => {
    const moves = [...bestMoves(puzzle, puzzle.start)].map((move, atMs) => ({ move, atMs }));
    return splits(new Recording(puzzle, moves)).map(({ disk, step }) => [disk, step]);
  };
  // The largest disk crosses in two moves, each after the 8 that clear its way.
  expect(splitsOfBest(towerPuzzle('neighbours', 3))).toEqual([[3, 18]]);
  // Disk 3 is parked on its goal peg before disk 4 moves.
  expect(splitsOfBest({ ...towerPuzzle('classic', 4), goal: parsePosition('CBAA') })).toEqual([
    [3, 4],
    [4, 8],
  ]);
});

test.each(RULES_NAMES)('wrong turns account for every wasted move of any solve: %s', (rules) => {
  const positions = fc.array(fc.constantFrom(...RULES[rules].pegs), { minLength: 4, maxLength: 4 });
  const tries = fc.array(fc.constantFrom(...RULES[rules].moves), { maxLength: 200, size: 'max' });
  const property = fc.property(positions, positions, tries, (start, goal, tried) => {
    const board = new Board(start, rules);
    const moves = tried.filter((move) => board.play(move) === null).map((move, atMs) => ({ move, atMs }));
    const recording = new Recording({ rules, start, goal }, moves);
    const costs = wrongTurns(recording).map(({ lostMoves }) => lostMoves);
    expect(recording.positionAt(moves.length)).toEqual(board.position());
    expect(costs).not.toContain(0);
    expect(costs.reduce((sum, cost) => sum + cost, 0)).toBe(
      moves.length + recording.needed.at(-1)! - recording.needed[0],
    );
  });
  fc.assert(property, { seed: 5 });
});
