import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePosition, parsePosition } from './position.js';

test.each(['AAB', 'aab', ' A, A, B '])('%j has the smallest of three disks on B', (text) => {
  expect(parsePosition(text)).toEqual([1, 0, 0]);
});

test.each(['', 'ABD', '012', 'A'.repeat(65)])('%j is refused with a code', (text) => {
  expect(() => parsePosition(text)).toThrow(expect.objectContaining({ code: 'bad_position' }));
});

test('every position survives the round trip', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(0, 1, 2), { minLength: 1, maxLength: 64, size: 'max' }),
      (position) => {
        expect(parsePosition(makePosition(position))).toEqual(position);
      },
    ),
    { seed: 1883 },
  );
});
