import { MAX_START_DELAY_MS } from '../protocol/limits.js';
import { median } from '../records/averages.js';
import type { Person } from './state.js';

/** A pace is a puzzle's fewest moves over the time that it takes someone, in moves a second. */
export type Runner = Pick<Person, 'pace' | 'paceIsSet'>;

const BEGINNERS_PACE = 1;

/** What is taken for a pace that is not known. One that the host set says nothing about the others. */
export function middlePace(runners: readonly Runner[]): number {
  const measured = runners.flatMap(({ pace, paceIsSet }) => (pace === null || paceIsSet ? [] : pace));
  return measured.length > 0 ? median(measured) : BEGINNERS_PACE;
}

/** How long each racer waits so that all should finish together. */
export function startDelaysMs(runners: readonly Runner[], fewestMoves: number): number[] {
  const middle = middlePace(runners);
  const timesMs = runners.map(({ pace }) => (1000 * fewestMoves) / (pace ?? middle));
  const slowestMs = Math.min(Math.max(...timesMs), Math.min(...timesMs) + MAX_START_DELAY_MS);
  return timesMs.map((timeMs) => Math.max(0, Math.round(slowestMs - timeMs)));
}
