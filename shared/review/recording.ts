import type { TimedMove } from '../notation/timed-moves.js';
import { Board } from '../rules/board.js';
import { movesNeeded } from '../rules/distance.js';
import type { Peg } from '../rules/move.js';
import type { Position } from '../rules/position.js';
import type { Puzzle } from '../rules/puzzle.js';

/** A recorded solve that can be looked into anywhere. Step 0 is the start, and step n follows move n. */
export class Recording {
  /** The moves still needed at each step. */
  readonly needed: number[] = [];
  readonly disks: number;
  /** Every step's position, end to end. */
  private readonly pegs: Uint8Array;

  constructor(
    readonly puzzle: Puzzle,
    readonly moves: readonly TimedMove[],
  ) {
    const { start, rules } = puzzle;
    this.disks = start.length;
    this.pegs = new Uint8Array((moves.length + 1) * this.disks);
    const board = new Board(start, rules);
    this.note(start);
    for (const { move } of moves) {
      board.play(move);
      this.note(board.position());
    }
  }

  get endMs(): number {
    return this.timeAt(this.moves.length);
  }

  timeAt(step: number): number {
    return this.moves[step - 1]?.atMs ?? 0;
  }

  positionAt(step: number): Position {
    return [...this.pegs.subarray(step * this.disks, (step + 1) * this.disks)] as Peg[];
  }

  /** The step that follows the last move of `disk`, or 0 if it never moved. */
  lastStepOf(disk: number): number {
    const pegAt = (step: number): number | undefined => this.pegs[step * this.disks + disk - 1];
    let step = this.moves.length;
    while (step > 0 && pegAt(step - 1) === pegAt(step)) step--;
    return step;
  }

  /** How many moves had been made by `timeMs`. */
  stepAt(timeMs: number): number {
    let [low, high] = [0, this.moves.length];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.timeAt(middle) <= timeMs) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  private note(position: Position): void {
    this.pegs.set(position, this.needed.length * this.disks);
    this.needed.push(movesNeeded(this.puzzle, position));
  }
}
