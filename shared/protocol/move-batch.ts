// Moves on their way to clients: one character that reveals a gap or a repeat, then two for each move.
import { MOVES, type Move } from '../puzzle/move.js';

/** The characters from `#` to `~`, less the backslash: JSON needs no escape for any of them. */
const DIGITS = Array.from({ length: 92 }, (_, index) => String.fromCharCode(35 + index))
  .filter((character) => character !== '\\')
  .join('');
const DELAY_STEP_MS = 20;
const MAX_DELAY_STEPS = Math.floor(DIGITS.length / MOVES.length) - 1;

export interface SeatMove {
  readonly seat: number;
  readonly move: Move;
  readonly atMs: number;
}

/**
 * What a batch needs of a move, in one 32-bit integer, so that a move that waits to be sent is no object.
 * From the top: 16 bits of its time, 7 of the race's count before it, 6 of its seat, and 3 of the move.
 */
export type PackedMove = number & { readonly brand: 'PackedMove' };

export function packMove({ seat, move, atMs }: SeatMove, movesBefore: number): PackedMove {
  return ((atMs << 16) |
    ((movesBefore % DIGITS.length) << 9) |
    (seat << 3) |
    MOVES.indexOf(move)) as PackedMove;
}

export function makeMoveBatch(moves: readonly PackedMove[]): string {
  const first = moves[0]!;
  let text = countCharacter((first >> 9) & 0x7f);
  for (const packed of moves) {
    // Subtracted in place, so that the difference is right where the 16 bits wrap.
    const delayMs = ((packed | 0xffff) - first) >> 16;
    const steps = Math.min(MAX_DELAY_STEPS, Math.round(Math.max(0, delayMs) / DELAY_STEP_MS));
    text += DIGITS.charAt((packed >> 3) & 0x3f) + DIGITS.charAt(steps * MOVES.length + (packed & 7));
  }
  return text;
}

/** Each `atMs` counts from the first move of the batch. */
export function parseMoveBatch(text: string): SeatMove[] {
  const moves: SeatMove[] = [];
  for (let index = 1; index < text.length; index += 2) {
    const packed = DIGITS.indexOf(text.charAt(index + 1));
    moves.push({
      seat: DIGITS.indexOf(text.charAt(index)),
      move: MOVES[packed % MOVES.length]!,
      atMs: Math.floor(packed / MOVES.length) * DELAY_STEP_MS,
    });
  }
  return moves;
}

/** Whether this batch is the next one for a client that has seen `movesBefore` moves. */
export function batchFollows(text: string, movesBefore: number): boolean {
  return text.startsWith(countCharacter(movesBefore));
}

function countCharacter(count: number): string {
  return DIGITS.charAt(count % DIGITS.length);
}
