// The real clock and real chance, for what takes them handed in.
import { randomBytes, randomInt } from 'node:crypto';
import type { Clock } from '../shared/clock.js';
import type { Random } from './rooms/random.js';

const MAX_DRIFT_MS = 1000;
let originMs = performance.timeOrigin;

/** Never runs backwards. It stands still while a laptop sleeps, so it catches up with the date afterwards. */
export const systemClock: Clock = {
  now: () => {
    const uptimeMs = performance.now();
    if (Date.now() - (originMs + uptimeMs) > MAX_DRIFT_MS) originMs = Date.now() - uptimeMs;
    return originMs + uptimeMs;
  },
  after: (delayMs, callback) => {
    const timer = setTimeout(callback, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
};

export const systemRandom: Random = {
  pick: (count) => randomInt(count),
  id: () => randomBytes(12).toString('base64url'),
};
