import { Board } from '../board.js';
import { GOAL_PEG, moveOf, spareOf, sparePeg, targetOf, type Move, type Peg } from '../move.js';
import type { Position } from '../position.js';
import { placements } from './placements.js';
import { playChosen, type Solver } from './solver.js';

/**
 * The textbook recursion: park the smaller disks on the spare peg, move the largest, bring the smaller ones
 * back on top. To be lazy, each call stops before its own move and waits on a stack until `next` resumes it.
 * (Nested generators would hand every move up through all the calls above it.)
 */
export class RecursiveSolver implements Solver {
  readonly board: Board;
  /** The move that each unfinished call waits to make, innermost last. */
  private readonly waiting: Move[];

  constructor(position: Position, goal: Peg = GOAL_PEG) {
    this.board = new Board(position);
    this.waiting = placements(position, goal)
      .map(({ move }) => move)
      .reverse();
  }

  next(): Move | null {
    const move = this.waiting.pop();
    if (move === undefined) return null;
    const disk = playChosen(this.board, move); // Move the largest.
    this.moveTower(disk - 1, spareOf(move), targetOf(move)); // Bring the smaller ones back on top.
    return move;
  }

  private moveTower(disks: number, from: Peg, to: Peg): void {
    if (disks === 0) return;
    this.waiting.push(moveOf(from, to));
    this.moveTower(disks - 1, from, sparePeg(from, to)); // Park the smaller ones.
  }
}
