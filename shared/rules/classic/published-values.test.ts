// Terms from The On-Line Encyclopedia of Integer Sequences (OEIS), https://oeis.org, by their A-numbers.
import { expect, test } from 'vitest';
import { sourceOf, targetOf } from '../move.js';
import { tower } from '../position.js';
import { IterativeSolver } from './iterative.js';
import { movesToTower } from './placements.js';
import { RecursiveSolver } from './recursive.js';
import { Route } from './route.js';

/** The distance from position k, written in base 3, to the tower on peg 0. */
const A060586 = [
  0, 1, 1, 3, 3, 2, 3, 2, 3, 7, 6, 7, 6, 7, 7, 5, 5, 4, 7, 7, 6, 5, 4, 5, 6, 7, 7, 15, 15, 14, 13, 12, 13, 14,
  15, 15, 12, 13, 13, 15, 15, 14, 15, 14, 15, 11, 10, 11, 10, 11, 11, 9, 9, 8, 15, 14, 15, 14, 15, 15, 13, 13,
  12, 11, 11, 10, 9, 8, 9, 10, 11, 11, 12, 13, 13, 15, 15, 14, 15, 14,
];
/** The sum of those distances over all positions of n disks. */
const A060589 = [0, 2, 18, 126, 810, 5022, 30618, 185166, 1115370, 6705342];
/** The source and the target of move k, when an even number of disks goes from peg 0 to peg 2. */
const A060571 = '001022001121001022021122001022001121001122021121001022001121001022021122001022021121001122';
const A060572 = '122101122002122101102001122101122002122001102002122101122002122101102001122101102002122001';
/** The position after k of those moves: a digit for each disk's peg, the smallest disk last. */
const A055662 = [
  0, 1, 21, 22, 122, 120, 110, 111, 2111, 2112, 2102, 2100, 2200, 2201, 2221, 2222, 12222, 12220, 12210,
  12211, 12011, 12012, 12002, 12000, 11000, 11001, 11021, 11022, 11122, 11120, 11110, 11111, 211111, 211112,
  211102, 211100, 211200,
];

const positionNumber = (number, disks) => [...number.toString(3).padStart(disks, '0')].reverse().map(Number);

test('A060586: distances to a tower', () => {
  expect(A060586.map((_, k) => Number(movesToTower(positionNumber(k, 4), 0)))).toEqual(A060586);
});

test('A060589: their sums, counted by playing the iterative solver', () => {
  const sums = A060589.map((_, disks) => {
    let moves = 0;
    for (let k = 0; k < 3 ** disks; k++) {
      const solver = new IterativeSolver(positionNumber(k, disks), 0);
      while (solver.next() !== null) moves++;
    }
    return moves;
  });
  expect(sums).toEqual(A060589);
});

test.each([IterativeSolver, RecursiveSolver])('A060571 and A060572: the moves of %o', (Method) => {
  const solver = new Method(tower(64));
  const moves = Array.from(A060571, () => solver.next());
  expect(moves.map(sourceOf).join('')).toBe(A060571);
  expect(moves.map(targetOf).join('')).toBe(A060572);
});

test('A060571 and A060572: the k-th move', () => {
  const moves = Array.from(A060571, (_, index) => new Route(tower(64)).moveAt(BigInt(index + 1)).move);
  expect(moves.map(sourceOf).join('')).toBe(A060571);
  expect(moves.map(targetOf).join('')).toBe(A060572);
});

test('A055662: the position after k moves', () => {
  const route = new Route(tower(64));
  expect(A055662.map((_, k) => Number(route.positionAfter(BigInt(k)).toReversed().join('')))).toEqual(
    A055662,
  );
});
