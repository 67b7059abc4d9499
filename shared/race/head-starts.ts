import { MAX_START_DELAY_MS } from '../protocol/limits.js';
import { median } from '../records/averages.js';

/**
 * How long each racer waits so that all should finish together. A pace is the puzzle's fewest moves over the time
 * that it takes them, in moves a second. Someone whose pace is not known is taken to be as fast as the middle one.
 */
export function startDelaysMs(paces: readonly (number | null)[], fewestMoves: number): number[] {
  const known = paces.filter((pace) => pace !== null);
  const timesMs = paces.map((pace) =>
    known.length === 0 ? 0 : (1000 * fewestMoves) / (pace ?? median(known)),
  );
  const slowestMs = Math.min(Math.max(...timesMs), Math.min(...timesMs) + MAX_START_DELAY_MS);
  return timesMs.map((timeMs) => Math.max(0, Math.round(slowestMs - timeMs)));
}
