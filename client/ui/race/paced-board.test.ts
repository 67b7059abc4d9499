import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../../../shared/notation/position.js';
import { moveOf } from '../../../shared/rules/move.js';
import { PacedBoard } from './paced-board.js';

function afterBatch() {
  const board = new PacedBoard();
  board.follow({ position: parsePosition('AAA'), moves: 0 }, 0);
  board.add(moveOf(0, 2), 0);
  board.add(moveOf(0, 1), 100);
  return board;
}

test('a batch plays out at the rhythm that it was played in', () => {
  const board = afterBatch();
  board.follow({ position: parsePosition('ABC'), moves: 2 }, 0);
  const shown = [0, 50, 100].map((nowMs) => [board.advance(nowMs), makePosition(board.position)]);
  expect(shown).toEqual([
    [true, 'AAC'],
    [false, 'AAC'],
    [true, 'ABC'],
  ]);
  expect(board.travelMs).toBe(100);
});

test.each([
  ['moves were missed', 'ABB', 3, 0],
  ['the tab was in the background', 'ABC', 2, 5000],
])('it jumps to the true board when %s', (_, position, moves, nowMs) => {
  const board = afterBatch();
  board.follow({ position: parsePosition(position), moves }, nowMs);
  expect([makePosition(board.position), board.settled]).toEqual([position, true]);
});
