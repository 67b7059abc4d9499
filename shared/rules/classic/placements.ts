import { GOAL_PEG, moveOf, sparePeg, type DiskMove, type Peg } from '../move.js';
import type { Position } from '../position.js';

/** One stage of a shortest solve: `disk` makes `move`, then all smaller disks move onto it as a tower. */
export type Placement = DiskMove;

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

/** A stage takes one move, and 2^(disk - 1) - 1 for its tower. */
export function movesOfStage({ disk }: Placement): bigint {
  return 1n << BigInt(disk - 1);
}

/** The fewest moves to a tower on `goal`. */
export function movesToTower(position: Position, goal: Peg = GOAL_PEG): bigint {
  return placements(position, goal).reduce((sum, stage) => sum + movesOfStage(stage), 0n);
}

/**
 * Where the shortest way to a tower on `goal` stands after `moves` moves. The count of moves still to come
 * says it all: by `movesOfStage`, its bit for a disk is set while that disk has its stage ahead.
 */
export function positionOnWayToTower(start: Position, goal: Peg, moves: bigint): Position {
  const remaining = movesToTower(start, goal) - moves;
  const position = [...start];
  let target = goal;
  // Once a disk has moved, the smaller ones set out from the peg where they were parked.
  let parkedOn: Peg | null = null;
  for (let disk = start.length; disk >= 1; disk--) {
    const source: Peg = parkedOn ?? start[disk - 1]!;
    const waiting = (remaining >> BigInt(disk - 1)) & 1n;
    position[disk - 1] = waiting ? source : target;
    if (waiting) target = sparePeg(source, target);
    else if (source !== target) parkedOn = sparePeg(source, target);
  }
  return position;
}
