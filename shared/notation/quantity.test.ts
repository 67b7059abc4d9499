import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCount, makeDuration, parseCount } from './quantity.js';

test('every count is written as in English, and survives the round trip', () => {
  fc.assert(
    fc.property(fc.bigInt(0n, 2n ** 64n), (count) => {
      expect(makeCount(count)).toBe(count.toLocaleString('en'));
      expect(parseCount(makeCount(count))).toBe(count);
    }),
    { seed: 1883 },
  );
});

test.each(['1048575', ' 1 048 575 ', '1.048.575', '1_048_575', "1'048'575"])('%j is read', (text) => {
  expect(parseCount(text)).toBe(1_048_575n);
});

test.each(['', '-1', '1.5', '1e3', '0x10', '12,34'])('%j is no count', (text) => {
  expect(parseCount(text)).toBeNull();
});

test.each([
  [0.2, 'a second'],
  [90, '90 seconds'],
  [3600, '60 minutes'],
  [86_400 * 3, '3 days'],
  [2 ** 64, '585 billion years'],
])('%d seconds are %s', (seconds, text) => {
  expect(makeDuration(seconds)).toBe(text);
});
