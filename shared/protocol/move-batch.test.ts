import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVE_CODES } from '../rules/move.js';
import { MAX_RACE_MS, MAX_SEATS } from './limits.js';
import { batchFollows, makeMoveBatch, packMove, parseMoveBatch } from './move-batch.js';

const seatMove = fc.record({
  seat: fc.nat(MAX_SEATS - 1),
  move: fc.constantFrom(...MOVE_CODES),
  atMs: fc.nat(600),
});

const batchOf = (moves, movesBefore) =>
  makeMoveBatch(moves.map((move, index) => packMove(move, movesBefore + index)));

test('a batch reads back, needs no escapes in JSON, and follows only its own count', () => {
  const property = fc.property(fc.array(seatMove, { minLength: 1 }), fc.nat(), (moves, movesBefore) => {
    const batch = batchOf(moves, movesBefore);
    expect(JSON.stringify(batch)).toHaveLength(3 + 2 * moves.length);
    expect(parseMoveBatch(batch)).toMatchObject(moves.map(({ seat, move }) => ({ seat, move })));
    expect([0, 1, moves.length].map((extra) => batchFollows(batch, movesBefore + extra))).toEqual([
      true,
      false,
      false,
    ]);
  });
  fc.assert(property, { seed: 1 });
});

// A packed move keeps 16 bits of its time, which wrap twice in 65.5 seconds.
test.each([1000, 2 ** 15 - 100, 2 ** 16 - 100, MAX_RACE_MS - 8000])(
  'timing from %i ms on survives to the nearest 20 ms',
  (firstMs) => {
    const moves = [0, 85, -30, 9, 10, 255, 8000].map((ms, index) => ({
      seat: index % 2 ? 0 : MAX_SEATS - 1,
      move: MOVE_CODES[index % MOVE_CODES.length],
      atMs: firstMs + ms,
    }));
    expect(parseMoveBatch(batchOf(moves, 90)).map(({ atMs }) => atMs)).toEqual([0, 80, 0, 0, 20, 260, 280]);
  },
);
