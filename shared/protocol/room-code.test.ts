import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeRoomCode, parseRoomCode } from './room-code.js';

test.each([
  'CDF346',
  ' cdf 346\n',
  'cdf-346',
  'CDF–346',
  'ＣＤＦ３４６',
  'Join me: https://example.org/r/games/r/cdf346?watch#x!',
  'localhost:3000/r/CDF346/',
])('%j is CDF346', (typed) => expect(parseRoomCode(typed)).toBe('CDF346'));

test.each(['', 'CDF34', 'CDF3467', 'CDF34O', 'https://example.org/'])('%j is no code', (typed) => {
  expect(parseRoomCode(typed)).toBeNull();
});

test('a made code reads back, and any text is a code or null', () => {
  const property = fc.property(
    fc.infiniteStream(fc.nat()),
    fc.string({ unit: 'binary' }),
    (numbers, text) => {
      const code = makeRoomCode((count) => numbers.next().value % count);
      expect(parseRoomCode(code)).toBe(code);
      expect(parseRoomCode(text) ?? code).toMatch(/^[A-Z\d]{6}$/);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
