import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeArrow } from '../../notation/move.js';
import { makePosition, parsePosition } from '../../notation/position.js';
import { Board } from '../board.js';
import { tower } from '../position.js';
import { IterativeSolver } from './iterative.js';
import { movesToTower } from './placements.js';
import { RecursiveSolver } from './recursive.js';
import { distance, Route } from './route.js';

const LEGEND_MOVES = 18_446_744_073_709_551_615n;

/** Every position's distance from `origin`, by a breadth-first search over strings that shares no code with the engine. */
function searchFrom(origin) {
  const distances = new Map([[origin, 0]]);
  for (const [position, steps] of distances) {
    for (const from of 'ABC') {
      const top = position.lastIndexOf(from);
      for (const to of 'ABC') {
        const next = position.slice(0, top) + to + position.slice(top + 1);
        if (top > position.lastIndexOf(to) && !distances.has(next)) distances.set(next, steps + 1);
      }
    }
  }
  return distances;
}

function movesOf(solver) {
  const moves = [];
  for (let move = solver.next(); move !== null; move = solver.next()) moves.push(move);
  return moves;
}

const positions = (disks) => fc.array(fc.constantFrom(0, 1, 2), { minLength: disks, maxLength: disks });

describe.each([IterativeSolver, RecursiveSolver])('%o', (Method) => {
  test('solves three disks as every textbook does, and then stays finished', () => {
    const solver = new Method(tower(3));
    expect(movesOf(solver).map(makeArrow).join(' ')).toBe('A->C A->B C->B A->C B->A B->C A->C');
    expect(solver.next()).toBeNull();
  });

  test.each([1, 2, 3, 4, 5, 6, 7])('is as short as a search from every position of %i disks', (disks) => {
    for (const goal of [0, 1, 2]) {
      const goalText = 'ABC'[goal].repeat(disks);
      const distances = searchFrom(goalText);
      const wrong = [...distances].filter(([text, steps]) => {
        const start = parsePosition(text);
        const solver = new Method(start, goal);
        const played = movesOf(solver).length;
        const end = makePosition(solver.board.position());
        return played !== steps || end !== goalText || movesToTower(start, goal) !== BigInt(steps);
      });
      expect(distances.size).toBe(3 ** disks);
      expect(wrong).toEqual([]);
    }
  });
});

describe('Route', () => {
  test('moves the largest disk twice when that is shorter', () => {
    const route = new Route(parsePosition('ABB'), parsePosition('BAA'));
    expect([...route].map(makeArrow)).toEqual(['A->C', 'B->C', 'B->A', 'C->A', 'C->B']);
    expect(route.length).toBe(5n);
  });

  test.each([1, 2, 3, 4, 5])('is as short as a search between all positions of %i disks', (disks) => {
    const wrong = [...searchFrom('A'.repeat(disks)).keys()].flatMap((from) =>
      [...searchFrom(from)].filter(
        ([to, steps]) => distance(parsePosition(from), parsePosition(to)) !== BigInt(steps),
      ),
    );
    expect(wrong).toEqual([]);
  });

  test('both methods, the k-th move and the position after k moves all agree', () => {
    const pairs = fc
      .integer({ min: 1, max: 7 })
      .chain((disks) => fc.tuple(positions(disks), fc.oneof(positions(disks), fc.constant(tower(disks, 2)))));
    fc.assert(
      fc.property(pairs, ([from, to]) => {
        const route = new Route(from, to);
        const moves = [...route];
        expect(movesOf(route.solver(RecursiveSolver))).toEqual(moves);
        expect(route.length).toBe(BigInt(moves.length));
        const board = new Board(from);
        moves.forEach((move, index) => {
          expect(route.positionAfter(BigInt(index))).toEqual(board.position());
          expect(route.moveAt(BigInt(index + 1)).move).toBe(move);
          expect(board.play(move)).toBeNull();
        });
        expect(board.position()).toEqual(to);
      }),
      { seed: 1883, numRuns: 200 },
    );
  });

  test('is exact for the 64 disks of the legend', () => {
    const route = new Route(tower(64));
    const middle = route.moveAt(2n ** 63n);
    expect(route.length).toBe(LEGEND_MOVES);
    expect([middle.disk, makeArrow(middle.move)]).toEqual([64, 'A->C']);
    expect(makePosition(route.positionAfter(2n ** 63n))).toBe(`C${'B'.repeat(63)}`);
    expect(makePosition(route.positionAfter(LEGEND_MOVES - 1n))).toBe(`${'C'.repeat(63)}B`);
  });

  test('any point on a route of 64 disks splits its length, and its next move is legal', () => {
    fc.assert(
      fc.property(positions(64), positions(64), fc.bigInt(0n, LEGEND_MOVES), (from, to, pick) => {
        const route = new Route(from, to);
        fc.pre(route.length > 0n);
        const k = pick % route.length;
        const here = route.positionAfter(k);
        expect([distance(from, here), distance(to, here)]).toEqual([k, route.length - k]);
        expect(new Board(here).check(route.moveAt(k + 1n).move)).toBeNull();
      }),
      { seed: 1883, numRuns: 50 },
    );
  });

  test('refuses moves that it does not have, and positions that do not match', () => {
    const route = new Route(tower(3));
    const noSuchMove = expect.objectContaining({ code: 'bad_move_number' });
    expect(() => route.moveAt(0n)).toThrow(noSuchMove);
    expect(() => route.moveAt(8n)).toThrow(noSuchMove);
    expect(() => route.positionAfter(-1n)).toThrow(noSuchMove);
    expect(() => distance(tower(3), tower(4))).toThrow(expect.objectContaining({ code: 'bad_position' }));
  });
});
