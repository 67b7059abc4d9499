import { expect, test } from 'vitest';
import { bestMoves } from '../rules/distance.js';
import { moveOf } from '../rules/move.js';
import { towerPuzzle } from '../rules/puzzle.js';
import { Ghost } from './bots.js';
import { LocalRace } from './local-race.js';

const puzzle = towerPuzzle('classic', 2);

test('the clock and the rival start at the first legal move, and stop at the last', () => {
  let nowMs = 5000;
  const race = new LocalRace(puzzle, () => nowMs, { rival: new Ghost('a100b100d900') });
  expect(race.move(moveOf(1, 2))).toBe(false);
  nowMs += 1000;
  expect([race.elapsedMs(), race.advance(), race.rival?.moves]).toEqual([0, Infinity, 0]);
  for (const move of bestMoves(puzzle, puzzle.start)) {
    race.move(move);
    nowMs += 300;
  }
  nowMs += 5000;
  expect([race.finished, race.elapsedMs(), race.advance(), race.rival?.moves]).toEqual([
    true,
    600,
    Infinity,
    2,
  ]);
});

test('a saved race goes on days later, with its rival where it would be', () => {
  let nowMs = 0;
  const first = new LocalRace(puzzle, () => nowMs);
  first.move(moveOf(0, 1));
  nowMs = 3e8;
  const race = new LocalRace(puzzle, () => nowMs, { rival: new Ghost('a100b100d900'), saved: first.save() });
  expect(race.rival?.timeMs).toBe(1100);
  expect(race.undoMoves()).toEqual([moveOf(1, 0)]);
  race.move(moveOf(0, 2));
  race.move(moveOf(1, 2));
  expect(race.save().timedMoves).toBe('a0b300000000d0');
});

test('moves that come all at once are all made', () => {
  const tall = towerPuzzle('four-pegs', 8);
  const race = new LocalRace(tall, () => 0);
  for (const move of bestMoves(tall, tall.start)) race.move(move);
  expect([race.finished, race.moves, race.elapsedMs()]).toEqual([true, 33, 934]);
});
