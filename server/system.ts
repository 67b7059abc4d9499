// The real clock and real chance, for what takes them handed in.
import { randomBytes, randomInt } from 'node:crypto';
import type { Clock } from '../shared/clock.js';
import type { Random } from './rooms/random.js';

const { timeOrigin } = performance;

/** Monotonic, so that setting the system's time cannot change a race's. */
export const systemClock: Clock = {
  now: () => timeOrigin + performance.now(),
  after: (delayMs, callback) => {
    const timer = setTimeout(callback, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
};

export const systemRandom: Random = {
  pick: (count) => randomInt(count),
  id: () => randomBytes(12).toString('base64url'),
};
