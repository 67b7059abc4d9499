import type { Board } from '../board.js';
import { sourceOf, targetOf, type Move, type Peg } from '../move.js';
import type { Position } from '../position.js';

/** A solve in progress. It makes a move only when asked, and remembers none. */
export interface Solver {
  /** The position so far. Every move is played here, through the rules. */
  readonly board: Board;
  /** Plays the next move and returns it, or returns null at the end. */
  next(): Move | null;
}

/** A way to gather any position into a tower on `goal`: `IterativeSolver` or `RecursiveSolver`. */
export type Method = new (position: Position, goal: Peg) => Solver;

/** Plays a solver's move and returns the disk that moved. A refusal can only be the solver's bug. */
export function playChosen(board: Board, move: Move): number {
  const disk = board.transfer(sourceOf(move), targetOf(move));
  if (disk === 0) throw new Error('The solver chose an illegal move.');
  return disk;
}
