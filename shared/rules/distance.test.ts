import { describe, expect, test } from 'vitest';
import { Dice } from '../../test/simulation/dice.js';
import { parsePosition } from '../notation/position.js';
import { Board } from './board.js';
import { moveOf, targetOf } from './move.js';
import { hintChain, undoMoves } from './advice.js';
import { bestMoves, fewestMoves, movesNeeded } from './distance.js';
import { drawPuzzle } from './draw.js';
import { maxDisks, towerPuzzle } from './puzzle.js';
import { RULES_NAMES } from './rule-sets.js';

const TOWERS = {
  classic: [1, 3, 7, 15, 31],
  // OEIS A007664.
  'four-pegs': [1, 3, 5, 9, 13, 17, 25, 33, 41, 49],
  clockwise: [2, 7, 21, 59, 163, 447, 1223, 3343],
  neighbours: [2, 8, 26, 80, 242, 728, 2186],
};
const ALLOWED = {
  classic: '01 02 10 12 20 21',
  'four-pegs': '01 02 03 10 12 13 20 21 23 30 31 32',
  clockwise: '01 12 20',
  neighbours: '01 10 12 21',
};

/** Every position's distance to `goal`, by relaxing forwards on text, with none of the code under test. */
function distancesByRelaxing(rules: string, goal: string) {
  const pegs = rules === 'four-pegs' ? '0123' : '012';
  const positions = [...goal].reduce(
    (all) => all.flatMap((head) => [...pegs].map((peg) => head + peg)),
    [''],
  );
  const after = (position: string) =>
    ALLOWED[rules].split(' ').flatMap(([from, to]) => {
      const [disk, below] = [position.indexOf(from), position.indexOf(to)];
      return disk === -1 || (below !== -1 && below < disk)
        ? []
        : position.slice(0, disk) + to + position.slice(disk + 1);
    });
  const edges = positions.flatMap((position) => after(position).map((next) => [position, next]));
  const distances = new Map(positions.map((position) => [position, position === goal ? 0 : Infinity]));
  for (let changed = true; changed;) {
    changed = false;
    for (const [position, next] of edges) {
      if (distances.get(next)! + 1 >= distances.get(position)!) continue;
      distances.set(position, distances.get(next)! + 1);
      changed = true;
    }
  }
  return distances;
}

describe.each(RULES_NAMES)('under %s rules', (rules) => {
  const dice = new Dice(1);
  const kinds = ['tower', 'scramble', 'picture'] as const;

  test('a tower takes the known number of moves', () => {
    expect(TOWERS[rules].map((_, index) => fewestMoves(towerPuzzle(rules, index + 1)))).toEqual(
      TOWERS[rules],
    );
  });

  test.each([1, 2, 3, 4, 5])('every distance with %i disks agrees with an independent search', (disks) => {
    for (const puzzle of ['tower', 'picture'] as const) {
      const drawn = drawPuzzle({ rules, puzzle, disks }, dice.pick.bind(dice));
      const expected = distancesByRelaxing(rules, drawn.goal.join(''));
      const found = [...expected.keys()].map((position) => movesNeeded(drawn, [...position].map(Number)));
      expect(found).toEqual([...expected.values()]);
    }
  });

  test.each(kinds)('a %s of any size is in its band, and its best moves solve it', (puzzle) => {
    for (let disks = 1; disks <= maxDisks({ rules, puzzle }); disks++) {
      const drawn = drawPuzzle({ rules, puzzle, disks }, dice.pick.bind(dice));
      const [length, towerLength] = [fewestMoves(drawn), fewestMoves(towerPuzzle(rules, disks))];
      const board = new Board(drawn.start, rules);
      const refusals = Array.from(bestMoves(drawn, drawn.start), (move) => board.play(move));
      expect([refusals, board.position()]).toEqual([new Array(length).fill(null), drawn.goal]);
      expect(length).toBeGreaterThanOrEqual(Math.max(1, Math.floor(0.7 * towerLength)));
      expect(length).toBeLessThanOrEqual(puzzle === 'tower' ? towerLength : Math.ceil(0.85 * towerLength));
    }
  });

  test.each(kinds.slice(1))('a %s is never the same twice running', (puzzle) => {
    let previous = null;
    for (let draws = 0; draws < 100; draws++) {
      const drawn = drawPuzzle({ rules, puzzle, disks: 3 }, dice.pick.bind(dice), previous);
      expect(drawn).not.toEqual(previous);
      previous = drawn;
    }
  });

  test('hints alone solve a puzzle perfectly, and undo after undo walks back to the start', () => {
    const puzzle = drawPuzzle({ rules, puzzle: 'picture', disks: 4 }, dice.pick.bind(dice));
    const board = new Board(puzzle.start, rules);
    const [moves, positions] = [[], []];
    const play = (move) => expect(moves.push(move) && board.play(move)).toBeNull();
    for (let left = fewestMoves(puzzle); left > 0; left--) {
      positions.push(board.position());
      play(hintChain(puzzle, board.position()).at(-1)!.move);
    }
    expect(hintChain(puzzle, board.position())).toEqual([]);
    while (positions.length > 0) {
      undoMoves(puzzle, moves).forEach(play);
      // The way round may pass an earlier position still, and then that much more is undone.
      const depth = positions.findIndex((position) => String(position) === String(board.position()));
      expect(depth).toBe(positions.length - 1);
      positions.length = depth;
    }
    expect(undoMoves(puzzle, moves)).toEqual([]);
  });
});

test('a hint’s chain runs from the largest disk down to the move to make', () => {
  const puzzle = towerPuzzle('classic', 4);
  const chain = hintChain(puzzle, puzzle.start).map(({ disk, move }) => `${disk}${'ABC'[targetOf(move)]}`);
  expect(chain).toEqual(['4C', '3B', '2C', '1B']);
});

test.each([
  ['classic', 0, 3, 'no_such_peg'],
  ['clockwise', 0, 2, 'not_clockwise'],
  ['neighbours', 0, 2, 'not_neighbours'],
  ['four-pegs', 0, 3, null],
] as const)('under %s rules, %i to %i is refused as %s', (rules, from, to, refusal) => {
  expect(new Board(parsePosition('AA'), rules).play(moveOf(from, to))).toBe(refusal);
});
