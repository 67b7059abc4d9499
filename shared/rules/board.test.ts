import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Board, FLOOR } from './board.js';
import { moveOf, reverseOf } from './move.js';
import { tower, towerPeg } from './position.js';

test('a position is stacked with the largest disks at the bottom', () => {
  const board = new Board([1, 0, 1, 0]);
  expect(board.stacks()).toEqual([[4, 2], [3, 1], []]);
  expect([0, 1, 2].map((peg) => board.top(peg))).toEqual([2, 1, FLOOR]);
});

test.each([
  [0, 0, 'same_peg'],
  [2, 2, 'same_peg'],
  [2, 0, 'empty_peg'],
  [0, 1, 'larger_on_smaller'],
])('%i to %i is refused as %s, and changes nothing', (from, to, reason) => {
  const board = new Board([1, 0]);
  expect(board.play(moveOf(from, to))).toBe(reason);
  expect(board.position()).toEqual([1, 0]);
});

test('a tower stands only where all the disks are', () => {
  expect([0, 1, 2].map((peg) => new Board(tower(64, 1)).isTowerOn(peg))).toEqual([false, true, false]);
  expect(new Board([1, 2]).isTowerOn(2)).toBe(false);
  expect([towerPeg([0, 0]), towerPeg([2, 2]), towerPeg([1, 2])]).toEqual([0, 2, null]);
});

test('any moves leave it like three arrays under the rules, and each can be taken back', () => {
  const peg = fc.constantFrom(0, 1, 2);
  const start = fc.array(peg, { minLength: 1, maxLength: 64, size: 'max' });
  fc.assert(
    fc.property(start, fc.array(fc.tuple(peg, peg), { minLength: 30 }), (position, tries) => {
      const board = new Board(position);
      const stacks = board.stacks();
      const played = [];
      for (const [from, to] of tries) {
        const legal = (stacks[from].at(-1) ?? Infinity) < (stacks[to].at(-1) ?? Infinity);
        expect(board.play(moveOf(from, to)) === null).toBe(legal);
        if (!legal) continue;
        stacks[to].push(stacks[from].pop());
        played.unshift(moveOf(from, to));
      }
      expect(board.stacks()).toEqual(stacks);
      for (const move of played) board.play(reverseOf(move));
      expect(board.position()).toEqual(position);
    }),
    { seed: 1883 },
  );
});
