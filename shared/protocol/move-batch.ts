// Moves on their way to clients: two characters for each, and one at the end that reveals drift.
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

/** `checksum` is the race's, after the last of `moves`. */
export function makeMoveBatch(moves: readonly SeatMove[], checksum: number): string {
  let text = '';
  for (const { seat, move, atMs } of moves) {
    const steps = Math.min(MAX_DELAY_STEPS, Math.round(Math.max(0, atMs - moves[0]!.atMs) / DELAY_STEP_MS));
    text += DIGITS.charAt(seat) + DIGITS.charAt(steps * MOVES.length + MOVES.indexOf(move));
  }
  return text + checkCharacter(checksum);
}

/** Each `atMs` counts from the first move of the batch. */
export function parseMoveBatch(text: string): SeatMove[] {
  const moves: SeatMove[] = [];
  for (let index = 0; index + 2 < text.length; index += 2) {
    const packed = DIGITS.indexOf(text.charAt(index + 1));
    moves.push({
      seat: DIGITS.indexOf(text.charAt(index)),
      move: MOVES[packed % MOVES.length]!,
      atMs: Math.floor(packed / MOVES.length) * DELAY_STEP_MS,
    });
  }
  return moves;
}

/** Whether a client that has `checksum` after this batch has the boards that the server had. */
export function batchAgreesWith(text: string, checksum: number): boolean {
  return text.endsWith(checkCharacter(checksum));
}

function checkCharacter(checksum: number): string {
  return DIGITS.charAt(checksum % DIGITS.length);
}
