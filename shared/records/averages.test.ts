import { expect, test } from 'vitest';
import { averageOf, median } from './averages.js';

test.each([
  ['drops the best and the worst', 5, [1000, 9000, 2000, 3000, 4000], 3000],
  ['takes only the latest', 5, [1, 1, 1000, 9000, 2000, 3000, 4000], 3000],
  ['drops one of several equal times', 5, [1000, 1000, 1000, 4000, 4000], 2000],
  ['counts one unfinished attempt as the worst', 5, [1000, null, 2000, 3000, 10_000], 5000],
  ['has none with two unfinished', 5, [1000, null, 2000, null, 4000], null],
  ['has none of too few', 5, [1000, 2000, 3000, 4000], null],
  ['rounds to a millisecond', 5, [0, 1, 2, 2, 9], 2],
  ['drops only one at each end of twelve', 12, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 106, 900], 16],
])('an average %s', (_, count, times, expected) => {
  expect(averageOf(count, times)).toBe(expected);
});

test('a median lies between the middle two of an even count', () => {
  expect([median([10, 9, 100]), median([10, 1, 100, 20])]).toEqual([10, 15]);
});
