import { Board } from '../board.js';
import { GOAL_PEG, moveOf, sourceOf, spareOf, targetOf, type Move, type Peg } from '../move.js';
import type { Position } from '../position.js';
import { placements } from './placements.js';
import type { Solver } from './solver.js';

/**
 * Plays the shortest way to a tower, a move for each call of `next`, without recursion or allocation.
 *
 * The smallest disk moves on every other turn, and in between only one other move is legal. So the one
 * choice is where the smallest disk goes: onto the disk that just moved if that one's number is even,
 * otherwise to the peg that it left. From a tower this sends it round and round the same way, A->B->C for
 * an even count and A->C->B for an odd one.
 */
export class IterativeSolver implements Solver {
  declare readonly board: Board;
  // The upcoming move's pegs. Keeping them unpacked makes a long solve a third faster.
  private from: Peg = 0;
  private to: Peg = 0;
  private spare: Peg = 0;

  constructor(position: Position, goal: Peg = GOAL_PEG) {
    this.board = new Board(position);
    const first = placements(position, goal)[0]?.move;
    if (first !== undefined) this.aim(sourceOf(first), targetOf(first), spareOf(first));
  }

  /** Plays the next move and returns it, or returns null once the tower stands. */
  next(): Move | null {
    const { board, from, to, spare } = this;
    const disk = board.transfer(from, to);
    // Only on a finished tower is there no legal move but the smallest disk's.
    if (disk === 0) return null;
    if (disk === 1) {
      if (board.top(from) < board.top(spare)) this.aim(from, spare, to);
      else this.aim(spare, from, to);
    } else if ((disk & 1) === 0) this.aim(spare, to, from);
    else this.aim(spare, from, to);
    return moveOf(from, to);
  }

  private aim(from: Peg, to: Peg, spare: Peg): void {
    this.from = from;
    this.to = to;
    this.spare = spare;
  }
}
