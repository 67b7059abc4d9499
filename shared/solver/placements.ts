import { GOAL_PEG, moveOf, sparePeg, type Move, type Peg } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';

/** One stage of a shortest solve: `disk` makes `move`, then all smaller disks move onto it as a tower. */
export interface Placement {
  readonly disk: number;
  readonly move: Move;
}

/**
 * The stages of the shortest way to a tower on `goal`, in the order that they are played. Before the
 * largest misplaced disk can move, all smaller ones must gather on the spare peg: the same problem, smaller.
 */
export function placements(position: Position, goal: Peg = GOAL_PEG): Placement[] {
  const stages: Placement[] = [];
  let target = goal;
  for (let disk = position.length; disk >= 1; disk--) {
    const peg = position[disk - 1]!;
    if (peg === target) continue;
    stages.push({ disk, move: moveOf(peg, target) });
    target = sparePeg(peg, target);
  }
  return stages.reverse();
}

/** The fewest moves to a tower on `goal`. A stage takes one move, and 2^(disk - 1) - 1 for its tower. */
export function movesToTower(position: Position, goal: Peg = GOAL_PEG): bigint {
  return placements(position, goal).reduce((sum, { disk }) => sum + (1n << BigInt(disk - 1)), 0n);
}

/** "Moves still needed" in a game, where the count is small enough for a number. */
export function movesNeeded(position: Position): number {
  return Number(movesToTower(position));
}
