// Moves on their way to clients: one character that reveals a gap or a repeat, then two for each move.
import { MOVE_CODES, type Move } from '../rules/move.js';

/** The characters from `#` to `~`, less the backslash: JSON needs no escape for any of them. */
const DIGITS = Array.from({ length: 92 }, (_, index) => String.fromCharCode(35 + index))
  .filter((character) => character !== '\\')
  .join('');
const DELAY_STEP_MS = 20;
/** A move's second digit tells six codes apart. Which six is told by the first, beside the seat. */
const CODES_PER_DIGIT = 6;
const SEATS_PER_GROUP = 40;
const MAX_DELAY_STEPS = Math.floor(DIGITS.length / CODES_PER_DIGIT) - 1;

export interface SeatMove {
  readonly seat: number;
  readonly move: Move;
  readonly atMs: number;
}

/**
 * What a batch needs of a move, in one 32-bit integer, so that a move that waits to be sent is no object.
 * From the top: 15 bits of its time, 7 of the race's count before it, 7 of its first digit, and 3 of its code.
 */
export type PackedMove = number & { readonly brand: 'PackedMove' };

export function packMove({ seat, move, atMs }: SeatMove, movesBefore: number): PackedMove {
  const code = MOVE_CODES.indexOf(move);
  const firstDigit = seat + SEATS_PER_GROUP * Math.floor(code / CODES_PER_DIGIT);
  return ((atMs << 17) |
    ((movesBefore % DIGITS.length) << 10) |
    (firstDigit << 3) |
    (code % CODES_PER_DIGIT)) as PackedMove;
}

export function makeMoveBatch(moves: readonly PackedMove[]): string {
  const first = moves[0]!;
  let text = countCharacter((first >> 10) & 0x7f);
  for (const packed of moves) {
    // Subtracted in place, so that the difference is right where the 15 bits wrap.
    const delayMs = ((packed | 0x1ffff) - first) >> 17;
    const steps = Math.min(MAX_DELAY_STEPS, Math.round(Math.max(0, delayMs) / DELAY_STEP_MS));
    text += DIGITS.charAt((packed >> 3) & 0x7f) + DIGITS.charAt(steps * CODES_PER_DIGIT + (packed & 7));
  }
  return text;
}

/** Each `atMs` counts from the first move of the batch. */
export function parseMoveBatch(text: string): SeatMove[] {
  const moves: SeatMove[] = [];
  for (let index = 1; index < text.length; index += 2) {
    const first = DIGITS.indexOf(text.charAt(index));
    const second = DIGITS.indexOf(text.charAt(index + 1));
    moves.push({
      seat: first % SEATS_PER_GROUP,
      move: MOVE_CODES[CODES_PER_DIGIT * Math.floor(first / SEATS_PER_GROUP) + (second % CODES_PER_DIGIT)]!,
      atMs: Math.floor(second / CODES_PER_DIGIT) * DELAY_STEP_MS,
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
