// The real clock and real chance, for what takes them handed in.
import { randomBytes, randomInt } from 'node:crypto';
import { uptime } from 'node:os';
import type { SteadyClock } from '../shared/clock.js';
import type { Random } from './rooms/random.js';

const MAX_DRIFT_MS = 1000;

/** Linux leaves time asleep out of `performance.now()`, but not out of its uptime. */
const uptimeLeadMs = (): number => 1000 * uptime() - performance.now();

let originMs = performance.timeOrigin;
let dateOffsetMs = 0;
let knownLeadMs = uptimeLeadMs();
let comparedAtMs = -Infinity;

/** When the date jumps, either the machine has slept, which is time that passed, or the date was set. */
function compareWithDate(runningMs: number): void {
  comparedAtMs = runningMs;
  const jumpMs = Date.now() - (originMs + runningMs + dateOffsetMs);
  if (Math.abs(jumpMs) <= MAX_DRIFT_MS) return;
  const sleptMs = uptimeLeadMs() - knownLeadMs;
  const passedMs = sleptMs > MAX_DRIFT_MS ? sleptMs : 0;
  knownLeadMs += sleptMs;
  originMs += passedMs;
  dateOffsetMs += Math.round(jumpMs - passedMs);
}

function now(): number {
  const runningMs = performance.now();
  // A move reads the clock several times, and the date costs more than the running time.
  if (runningMs - comparedAtMs >= 1) compareWithDate(runningMs);
  return originMs + runningMs;
}

export const systemClock: SteadyClock = {
  now,
  dateOffsetMs: () => (compareWithDate(performance.now()), dateOffsetMs),
  after: (delayMs, callback) => {
    const timer = setTimeout(callback, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
};

export const systemRandom: Random = {
  pick: (count) => randomInt(count),
  id: () => randomBytes(12).toString('base64url'),
};
