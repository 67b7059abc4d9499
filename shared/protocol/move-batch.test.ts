import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES } from '../puzzle/move.js';
import { MAX_SEATS } from './limits.js';
import { batchFollows, makeMoveBatch, parseMoveBatch } from './move-batch.js';

const seatMove = fc.record({
  seat: fc.nat(MAX_SEATS - 1),
  move: fc.constantFrom(...MOVES),
  atMs: fc.nat(600),
});

test('a batch reads back, needs no escapes in JSON, and follows only its own count', () => {
  const property = fc.property(fc.array(seatMove, { minLength: 1 }), fc.nat(), (moves, movesBefore) => {
    const batch = makeMoveBatch(moves, movesBefore);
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

test('timing survives to the nearest 20 ms', () => {
  const moves = [1000, 1085, 1255, 9000].map((atMs) => ({ seat: 0, move: MOVES[0], atMs }));
  expect(parseMoveBatch(makeMoveBatch(moves, 0)).map(({ atMs }) => atMs)).toEqual([0, 80, 260, 280]);
});
