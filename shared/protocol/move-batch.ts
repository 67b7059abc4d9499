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

/** `movesBefore` is the race's count of moves before the first of `moves`. */
export function makeMoveBatch(moves: readonly SeatMove[], movesBefore: number): string {
  let text = countCharacter(movesBefore);
  for (const { seat, move, atMs } of moves) {
    const steps = Math.min(MAX_DELAY_STEPS, Math.round(Math.max(0, atMs - moves[0]!.atMs) / DELAY_STEP_MS));
    text += DIGITS.charAt(seat) + DIGITS.charAt(steps * MOVES.length + MOVES.indexOf(move));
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
