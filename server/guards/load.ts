import { monitorEventLoopDelay } from 'node:perf_hooks';

const SAMPLE_MS = 10;
const PERIOD_MS = 1000;
/** With the fan-out's window on top, more delay than this puts moves over 100 ms behind. */
const STRAINED_DELAY_MS = 25;
/** A burst of joins passes. Only lasting strain turns people away. */
const STRAINED_PERIODS = 3;

/** Watches the event loop's delay, the one figure that rises with every kind of load. */
export class Load {
  /** The 99th percentile over the last second. */
  delayMs = 0;
  private strainedPeriods = 0;
  private readonly histogram = monitorEventLoopDelay({ resolution: SAMPLE_MS });
  private readonly timer = setInterval(() => this.sample(), PERIOD_MS).unref();

  constructor() {
    this.histogram.enable();
  }

  isStrained(): boolean {
    return this.strainedPeriods >= STRAINED_PERIODS;
  }

  stop(): void {
    clearInterval(this.timer);
    this.histogram.disable();
  }

  private sample(): void {
    const delayMs = (percentile: number): number =>
      Math.max(0, this.histogram.percentile(percentile) / 1e6 - SAMPLE_MS);
    this.delayMs = delayMs(99);
    this.strainedPeriods = delayMs(75) > STRAINED_DELAY_MS ? this.strainedPeriods + 1 : 0;
    this.histogram.reset();
  }
}
