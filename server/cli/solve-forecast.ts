import { CodedError } from '../../shared/coded-error.js';
import { makeCount, makeDuration, YEAR_SECONDS } from '../../shared/notation/quantity.js';

/** The order of speed of one processor core. */
const MOVES_PER_SECOND = 100e6;
const LONG_SECONDS = 600;
const LIFETIME_SECONDS = 80 * YEAR_SECONDS;

/** A sentence on how long `moves` moves take, or null when that is too short to mention. */
export function forecast(moves: bigint): string | null {
  const seconds = Number(moves) / MOVES_PER_SECOND;
  if (seconds < LONG_SECONDS) return null;
  const time = `${makeDuration(seconds)} at ${MOVES_PER_SECOND / 1e6} million a second`;
  const verdict = outlastsUs(moves) ? ': this could not finish in a lifetime' : '';
  return `${makeCount(moves)} moves take ${time}${verdict}.`;
}

export function refuseLifelongJob(moves: bigint): void {
  if (!outlastsUs(moves)) return;
  throw new CodedError(
    'too_long',
    `${forecast(moves)!} Try --count, --at K, or the first moves with | head.`,
  );
}

function outlastsUs(moves: bigint): boolean {
  return Number(moves) / MOVES_PER_SECOND > LIFETIME_SECONDS;
}
