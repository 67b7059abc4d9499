import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock } from './system.js';

const HOUR_MS = 3_600_000;

test('the clock catches up after a sleep, and does not follow the date backwards', () => {
  const startMs = Date.now();
  const date = vi.spyOn(Date, 'now').mockReturnValue(startMs + HOUR_MS);
  onTestFinished(() => date.mockRestore());
  expect(systemClock.now()).toBeCloseTo(startMs + HOUR_MS, 0);
  date.mockReturnValue(startMs);
  expect(systemClock.now()).toBeGreaterThan(startMs + HOUR_MS - 1);
});
