import { Board } from '../puzzle/board.js';
import { GOAL_PEG, moveOf, sourceOf, sparePeg, targetOf, type Move, type Peg } from '../puzzle/move.js';
import type { Position } from '../puzzle/position.js';
import { placements } from './placements.js';
import { playChosen, type Solver } from './solver.js';

/**
 * Plays the shortest way to a tower, a move for each call of `next`, without recursion or allocation.
 *
 * The smallest disk moves on every other turn, and in between only one other move is legal. So the one
 * choice is where the smallest disk goes: onto the disk that just moved if that one's number is even,
 * otherwise to the peg that it left. From a tower this sends it round and round the same way, A->B->C for
 * an even count and A->C->B for an odd one.
 */
export class IterativeSolver implements Solver {
  readonly board: Board;
  private upcoming: Move | null;

  constructor(position: Position, goal: Peg = GOAL_PEG) {
    this.board = new Board(position);
    this.upcoming = placements(position, goal)[0]?.move ?? null;
  }

  /** Plays the next move and returns it, or returns null once the tower stands. */
  next(): Move | null {
    const move = this.upcoming;
    if (move === null) return null;
    const from = sourceOf(move);
    const to = targetOf(move);
    const disk = playChosen(this.board, move);
    const spare = sparePeg(from, to);
    this.upcoming =
      disk === 1 ? this.onlyMoveBetween(from, spare) : moveOf(spare, disk % 2 === 0 ? to : from);
    return move;
  }

  private onlyMoveBetween(one: Peg, other: Peg): Move | null {
    const difference = this.board.top(one) - this.board.top(other);
    if (difference === 0) return null;
    return difference < 0 ? moveOf(one, other) : moveOf(other, one);
  }
}
