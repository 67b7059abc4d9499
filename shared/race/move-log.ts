import { makeLetter, makeTimedMoves, type TimedMove } from '../notation/timed-moves.js';
import type { Move } from '../rules/move.js';

const MOVE_RANGE = 16;

/** One seat's moves and their times. Each is packed into one number, as a busy server holds millions. */
export class MoveLog {
  /** When the last move was made, or 0. */
  endMs = 0;
  private readonly packed: number[] = [];

  get length(): number {
    return this.packed.length;
  }

  push(move: Move, atMs: number): void {
    this.packed.push(atMs * MOVE_RANGE + move);
    this.endMs = atMs;
  }

  at(index: number): TimedMove | undefined {
    const packed = this.packed[index];
    return packed === undefined ? undefined : unpack(packed);
  }

  letters(): string {
    return this.packed.map((packed) => makeLetter(unpack(packed).move)).join('');
  }

  /** As timed moves, which continue the text of those before `from`. */
  text(from = 0): string {
    return makeTimedMoves(this.packed.slice(from).map(unpack), from > 0 ? this.at(from - 1)?.atMs : 0);
  }
}

function unpack(packed: number): TimedMove {
  return { move: (packed % MOVE_RANGE) as Move, atMs: Math.floor(packed / MOVE_RANGE) };
}
