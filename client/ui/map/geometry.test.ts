import { expect, test } from 'vitest';
import { parsePosition } from '../../../shared/notation/position.js';
import { fewestMoves, movesFrom } from '../../../shared/rules/distance.js';
import { tower } from '../../../shared/rules/position.js';
import { towerPuzzle } from '../../../shared/rules/puzzle.js';
import { CORNERS, perfectSolve, pointOf, SIDE, unbrokenRuns } from './geometry.js';

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

test('every position has a point of its own, and every move is one short step', () => {
  // The solve between neighbours passes through all positions.
  const positions = perfectSolve(towerPuzzle('neighbours', 5));
  const points = positions.map((position) =>
    pointOf(position)
      .map((part) => part.toFixed(3))
      .join(),
  );
  expect(new Set(points).size).toBe(3 ** 5);
  for (const position of positions) {
    for (const { after } of movesFrom('classic', position)) {
      expect(apart(pointOf(position), pointOf(after))).toBeCloseTo(SIDE / 31);
    }
  }
});

test.each([1, 6, 12, 64])(
  'the perfect solve of %i disks runs straight down the side from A to C',
  (disks) => {
    const points = perfectSolve(towerPuzzle('classic', disks)).map((position) => pointOf(position));
    expect([apart(points[0], CORNERS[0]), apart(points.at(-1), CORNERS[2])]).toEqual([
      expect.closeTo(0),
      expect.closeTo(0),
    ]);
    for (const point of points)
      expect(apart(CORNERS[0], point) + apart(point, CORNERS[2])).toBeCloseTo(SIDE, 8);
  },
);

test.each(['classic', 'clockwise', 'neighbours'])(
  'under %s rules it is a shortest way to any goal',
  (rules) => {
    const puzzle = { rules, start: parsePosition('ACBA'), goal: parsePosition('BABC') };
    const solve = perfectSolve(puzzle);
    expect([solve.length - 1, solve.at(-1)]).toEqual([fewestMoves(puzzle), puzzle.goal]);
  },
);

test('a close-up tells single moves apart among 64 disks', () => {
  const [{ after }] = movesFrom('classic', tower(64));
  expect(apart(pointOf(tower(64), 4), pointOf(after, 4))).toBeCloseTo(SIDE / 15);
});

test('a trail is cut where it jumps', () => {
  const trail = ['AAA', 'AAC', 'CBB', 'CBA'].map((text) => parsePosition(text));
  expect(unbrokenRuns(trail)).toEqual([trail.slice(0, 2), trail.slice(2)]);
});
