import type { Clock } from '../../shared/clock.js';
import type { Random } from './random.js';
import type { Saver } from './saver.js';

/** The part of pino that rooms use. */
export type Log = Record<'info' | 'warn' | 'error', (details: object, message: string) => void>;

/** All that a room knows of what is outside it. */
export interface World {
  clock: Clock;
  random: Random;
  saver: Saver;
  log: Log;
}
