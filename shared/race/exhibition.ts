// Bots that are worth watching: unlike a room's, they speed up, flag and take wrong turns.
import type { TimedMove } from '../notation/timed-moves.js';
import { movesFrom, movesNeeded } from '../rules/distance.js';
import type { Puzzle, PuzzleChoice } from '../rules/puzzle.js';

export interface Exhibition extends Omit<PuzzleChoice, 'blindfold'> {
  bots: number;
}

/** Each lasts about half a minute or less. */
export const EXHIBITIONS: readonly Exhibition[] = [
  { rules: 'classic', puzzle: 'tower', disks: 5, bots: 2 },
  { rules: 'classic', puzzle: 'scramble', disks: 6, bots: 8 },
  { rules: 'four-pegs', puzzle: 'tower', disks: 8, bots: 2 },
  { rules: 'classic', puzzle: 'picture', disks: 5, bots: 4 },
  { rules: 'clockwise', puzzle: 'tower', disks: 4, bots: 2 },
];

const SHORTEST_PAUSE_MS = 240;
const PAUSE_SPREAD_MS = 340;
/** A bot keeps one tempo for about this many moves. */
const MOVES_PER_TEMPO = 8;
const MOVES_PER_SLIP = 25;
const MAX_SLIPS = 3;

/** A whole solve. `pick` gives a whole number below `count`. */
export function exhibitionSolve(puzzle: Puzzle, pick: (count: number) => number): TimedMove[] {
  const solve: TimedMove[] = [];
  let [position, atMs, pauseMs, slips] = [puzzle.start, 0, 0, 0];
  while (movesNeeded(puzzle, position) > 0) {
    if (pauseMs === 0 || pick(MOVES_PER_TEMPO) === 0) pauseMs = SHORTEST_PAUSE_MS + pick(PAUSE_SPREAD_MS);
    const choices = movesFrom(puzzle.rules, position).sort(
      (one, other) => movesNeeded(puzzle, one.after) - movesNeeded(puzzle, other.after),
    );
    const isSlip = slips < MAX_SLIPS && pick(MOVES_PER_SLIP) === 0;
    if (isSlip) slips++;
    const { move, after } = (isSlip && choices[1]) || choices[0]!;
    solve.push({ move, atMs: (atMs += pauseMs) });
    position = after;
  }
  return solve;
}
