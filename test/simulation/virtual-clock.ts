import { setImmediate as settlePromises } from 'node:timers/promises';
import type { Clock } from '../../shared/clock.js';

/** Time that passes only when asked to, timer by timer. */
export class VirtualClock implements Clock {
  private nowMs = 1_800_000_000_000;
  /** Latest first. */
  private readonly timers: { atMs: number; callback: () => void }[] = [];
  private hasResolved = true;

  now = () => this.nowMs;

  after = (delayMs: number, callback: () => void) => {
    if (!Number.isFinite(delayMs)) throw new Error(`A timer was set for ${delayMs} ms.`);
    const timer = { atMs: this.nowMs + Math.max(0, Math.ceil(delayMs)), callback };
    this.timers.splice(this.timers.findLastIndex(({ atMs }) => atMs > timer.atMs) + 1, 0, timer);
    return () => {
      const index = this.timers.indexOf(timer);
      if (index !== -1) this.timers.splice(index, 1);
    };
  };

  get pending() {
    return this.timers.length;
  }

  /** A promise that resolves after `delayMs`. What waits on it runs before time moves on. */
  sleep(delayMs: number) {
    return new Promise<void>((resolve) =>
      this.after(delayMs, () => {
        this.hasResolved = true;
        resolve();
      }),
    );
  }

  async run(durationMs: number, afterStep = () => {}) {
    const endMs = this.nowMs + durationMs;
    await settlePromises();
    while ((this.timers.at(-1)?.atMs ?? Infinity) <= endMs) {
      const { atMs, callback } = this.timers.pop()!;
      this.nowMs = atMs;
      callback();
      if (this.hasResolved) await settlePromises();
      this.hasResolved = false;
      afterStep();
    }
    this.nowMs = endMs;
    await settlePromises();
  }
}
