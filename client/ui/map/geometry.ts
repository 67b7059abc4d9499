// Where each position of three pegs lies in the Sierpinski triangle, in which every move is one short step.
import { Board } from '../../../shared/rules/board.js';
import { Route } from '../../../shared/rules/classic/route.js';
import { bestMoves, movesFrom } from '../../../shared/rules/distance.js';
import { PEGS, sparePeg, type Peg } from '../../../shared/rules/move.js';
import { tower, type Position } from '../../../shared/rules/position.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES, type RulesName } from '../../../shared/rules/rule-sets.js';

/** All trails together are drawn this far back, so there is no use in keeping more. */
export const MAX_TRAIL_STEPS = 1500;

export type Point = [x: number, y: number];

export const SIDE = 100;
/** The towers on A, B and C. A classic solve runs from the top down the right side. */
export const CORNERS: readonly Point[] = [
  [SIDE / 2, 0],
  [0, SIDE * Math.sin(Math.PI / 3)],
  [SIDE, SIDE * Math.sin(Math.PI / 3)],
];

/** With more disks than this, single moves are too small to see. */
export const MAX_DETAILED_DISKS = 6;
/** The whole of a larger map shows where this many of the largest disks are. */
const COARSE_DISKS = 5;
/** A route that is too long to play out is drawn through this many evenly spaced positions. */
const ROUTE_SAMPLES = 512n;

/** A position's point, in the triangle that its `disks` smallest disks span while the larger ones rest. */
export function pointOf(position: Position, disks = position.length): Point {
  const corners = [...CORNERS];
  const point: Point = [0, 0];
  for (let disk = position.length; disk >= 1; disk--) {
    const peg = position[disk - 1]!;
    const weight = disk <= disks ? 2 ** (disk - 1) / (2 ** disks - 1) : 0;
    point[0] += weight * corners[peg]![0];
    point[1] += weight * corners[peg]![1];
    // This disk can go to a peg only when the smaller ones are on the other, so each third is a mirror image.
    const one = ((peg + 1) % 3) as Peg;
    const other = sparePeg(peg, one);
    [corners[one], corners[other]] = [corners[other]!, corners[one]!];
  }
  return point;
}

/** Whether two positions differ in the `disks` smallest disks at most, and so lie in one small triangle. */
export function areNear(one: Position, other: Position, disks: number): boolean {
  return one.every((peg, index) => index < disks || peg === other[index]);
}

function allPositions(disks: number): Position[] {
  return disks === 0 ? [[]] : allPositions(disks - 1).flatMap((rest) => PEGS.map((peg) => [...rest, peg]));
}

function pathThrough(points: Point[]): string {
  return points.map(([x, y], index) => `${index ? 'L' : 'M'}${x.toFixed(2)} ${y.toFixed(2)}`).join('');
}

/** An SVG path through `positions`, in the triangle of the `disks` smallest. */
export function pathOf(positions: readonly Position[], disks?: number): string {
  return pathThrough(positions.map((position) => pointOf(position, disks)));
}

/** An SVG path of every move that the `disks` smallest can make, while the `larger` rest. */
export function movesPath(rules: RulesName, disks: number, larger: Position = []): string {
  const paths = allPositions(disks).flatMap((from) =>
    movesFrom(rules, from).map(({ after }) =>
      pathOf(
        [from, after].map((smaller) => [...smaller, ...larger]),
        disks,
      ),
    ),
  );
  return paths.join('');
}

/** An SVG path of one triangle for each way in which the largest disks can lie. */
export function coarsePath(disks: number): string {
  const towers = PEGS.map((peg) => tower(disks - COARSE_DISKS, peg));
  return allPositions(COARSE_DISKS)
    .map((larger) => `${pathOf(towers.map((smaller) => [...smaller, ...larger]))}Z`)
    .join('');
}

/** The positions of a shortest way from `from` to the goal, for as long as only the `disks` smallest move. */
export function wayOn(puzzle: Puzzle, from: Position, disks: number): Position[] {
  const board = new Board(from, puzzle.rules);
  const way = [from];
  // Unlike a search, a route takes any goal with any number of disks.
  for (const move of puzzle.rules === 'classic' ? new Route(from, puzzle.goal) : bestMoves(puzzle, from)) {
    board.play(move);
    const position = board.position();
    if (!areNear(position, from, disks)) break;
    way.push(position);
  }
  return way;
}

export function perfectSolve(puzzle: Puzzle): Position[] {
  const { rules, start, goal } = puzzle;
  if (start.length <= RULES[rules].maxDisks) return wayOn(puzzle, start, start.length);
  const route = new Route(start, goal);
  return Array.from({ length: Number(ROUTE_SAMPLES) + 1 }, (_, sample) =>
    route.positionAfter((route.length * BigInt(sample)) / ROUTE_SAMPLES),
  );
}

/** Cuts a trail wherever it jumps, since a line across the jump would show a way that nobody took. */
export function unbrokenRuns(trail: readonly Position[]): Position[][] {
  const runs: Position[][] = [];
  trail.forEach((position, step) => {
    const before = trail[step - 1];
    const moved = before ? position.filter((peg, index) => peg !== before[index]).length : Infinity;
    if (moved > 1) runs.push([]);
    runs.at(-1)!.push(position);
  });
  return runs;
}
