// The compact forms in which moves are sent and stored: `a` to `f` for A->B, A->C, B->A, B->C, C->A, C->B,
// and `g` to `l` for A->D, B->D, C->D, D->A, D->B, D->C.
import { MOVE_CODES, type Move } from '../rules/move.js';

const LETTERS = 'abcdefghijkl';
const SENT_MOVE = /([a-l])(\d{0,9})/y;

export interface TimedMove {
  readonly move: Move;
  /** From the seat's own start. */
  readonly atMs: number;
}

/** A move on its way to the referee. A client need not say when it was made. */
export interface SentMove {
  readonly move: Move;
  readonly atMs: number | null;
}

export function makeLetter(move: Move): string {
  return LETTERS.charAt(MOVE_CODES.indexOf(move));
}

/**
 * Each move's letter and the milliseconds since the move before: `b420a180`. Two such texts join by
 * concatenation, if the second was made with `previousMs` set to the time at which the first ends.
 */
export function makeTimedMoves(moves: readonly TimedMove[], previousMs = 0): string {
  return moves
    .map(
      ({ move, atMs }, index) =>
        `${makeLetter(move)}${atMs - (index > 0 ? moves[index - 1]!.atMs : previousMs)}`,
    )
    .join('');
}

export function parseTimedMoves(text: string): TimedMove[] {
  let atMs = 0;
  return Array.from(text.matchAll(/([a-l])(\d+)/g), ([, letter, gapMs]) => {
    atMs += Number(gapMs);
    return { move: MOVE_CODES[LETTERS.indexOf(letter!)]!, atMs };
  });
}

/** Reads timed moves, bare letters or a mix of the two. Null if `text` has anything else in it. */
export function parseSentMoves(text: string, previousMs = 0): SentMove[] | null {
  const moves: SentMove[] = [];
  let atMs = previousMs;
  for (SENT_MOVE.lastIndex = 0; SENT_MOVE.lastIndex < text.length;) {
    const [, letter, gapMs] = SENT_MOVE.exec(text) ?? [];
    if (letter === undefined) return null;
    moves.push({ move: MOVE_CODES[LETTERS.indexOf(letter)]!, atMs: gapMs ? (atMs += Number(gapMs)) : null });
  }
  return moves;
}
