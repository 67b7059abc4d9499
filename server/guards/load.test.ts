import { expect, test } from 'vitest';
import { showsStrain } from './load.js';

test.each([
  ['200 busy rooms', { utilization: 0.27, moves: 6400, usualDelayMs: 0 }, false],
  ['450 busy rooms', { utilization: 0.55, moves: 14_400, usualDelayMs: 2 }, true],
  ['a school arriving', { utilization: 1, moves: 300, usualDelayMs: 10 }, false],
  ['an event opening', { utilization: 1, moves: 1600, usualDelayMs: 80 }, false],
  ['100 busy rooms on a small machine', { utilization: 1, moves: 3200, usualDelayMs: 80 }, true],
  ['idling on a busy machine', { utilization: 0.6, moves: 20, usualDelayMs: 80 }, false],
])('a second of %s', (_, period, strained) => expect(showsStrain(period)).toBe(strained));
