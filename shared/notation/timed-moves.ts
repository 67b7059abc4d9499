// The compact forms in which moves are sent and stored: `a` to `f` for A->B, A->C, B->A, B->C, C->A, C->B.
import { MOVES, type Move } from '../puzzle/move.js';

const LETTERS = 'abcdef';

export interface TimedMove {
  readonly move: Move;
  /** From the start of the race. */
  readonly atMs: number;
}

export function makeLetter(move: Move): string {
  return LETTERS.charAt(MOVES.indexOf(move));
}

/** Null if anything in `text` is not a move. */
export function parseLetters(text: string): Move[] | null {
  const moves: Move[] = [];
  for (const letter of text) {
    const move = MOVES[LETTERS.indexOf(letter)];
    if (move === undefined) return null;
    moves.push(move);
  }
  return moves;
}

/**
 * Each move's letter and the milliseconds since the move before: `b420a180`. Two such texts join by
 * concatenation, if the second was made with `previousMs` set to the time at which the first ends.
 */
export function makeTimedMoves(moves: readonly TimedMove[], previousMs = 0): string {
  return moves
    .map(({ move, atMs }, index) => `${makeLetter(move)}${atMs - (moves[index - 1]?.atMs ?? previousMs)}`)
    .join('');
}

export function parseTimedMoves(text: string): TimedMove[] {
  let atMs = 0;
  return Array.from(text.matchAll(/([a-f])(\d+)/g), ([, letter, gapMs]) => {
    atMs += Number(gapMs);
    return { move: MOVES[LETTERS.indexOf(letter!)]!, atMs };
  });
}
