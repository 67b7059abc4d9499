import { expect, test } from 'vitest';
import { whyUploadUnranked } from '../records/upload.js';
import { Board } from '../rules/board.js';
import { fewestMoves } from '../rules/distance.js';
import { drawPuzzle } from '../rules/draw.js';
import { PUZZLE_KINDS, towerPuzzle } from '../rules/puzzle.js';
import { RULES_NAMES } from '../rules/rule-sets.js';
import { fallibleSolve, LADDER } from './ladder.js';

function seeded(seed) {
  return () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
}

test.each(RULES_NAMES)(
  'under %s rules, every bot solves whatever is drawn, and any draw can be a best',
  (rules) => {
    const random = seeded(7);
    for (const kind of PUZZLE_KINDS) {
      for (const [rung, bot] of [...LADDER, ...LADDER].entries()) {
        const choice = { rules, puzzle: kind, disks: 1 + (rung % 5) };
        const puzzle = drawPuzzle(choice, (count) => Math.floor(random() * count));
        const board = new Board(puzzle.start, rules);
        const solve = fallibleSolve(puzzle, bot, random);
        const steps = solve.map(({ move }) => board.play(move) ?? board.isAt(puzzle.goal));
        expect(steps).toEqual(solve.map((_, index) => index === solve.length - 1));
        expect(whyUploadUnranked(puzzle, { moves: 1, timeMs: 1 })).toBe('self_timed');
      }
    }
  },
);

test('each bot is faster than the last, from one that goes wrong to one at 12 moves a second', () => {
  const puzzle = towerPuzzle('classic', 8);
  const solves = LADDER.map((bot) => fallibleSolve(puzzle, bot, seeded(11)));
  const times = solves.map((solve) => solve.at(-1).atMs);
  expect(times).toEqual(times.toSorted((one, other) => other - one));
  expect(solves[0].length).toBeGreaterThan(1.3 * fewestMoves(puzzle));
  expect((1000 * solves.at(-1).length) / times.at(-1)).toBeCloseTo(12, 0);
});
