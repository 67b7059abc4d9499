import type { CancelTimer, SteadyClock } from '../../shared/clock.js';

export interface WatchdogListener {
  /** The process stood still: it was paused, its machine slept, or something blocked it. */
  stalled(fromMs: number, toMs: number): void;
  dateChanged(): void;
}

const BEAT_MS = 100;
const STALL_MS = 250;

/** Notices, by a timer that comes late, that the process has not been running. */
export class Watchdog {
  private beatAtMs = Infinity;
  private dateOffsetMs = 0;
  private cancelBeat: CancelTimer | null = null;

  constructor(
    private readonly clock: SteadyClock,
    private readonly listener: WatchdogListener,
  ) {}

  start(): void {
    if (this.cancelBeat) return;
    this.dateOffsetMs = this.clock.dateOffsetMs();
    this.beatAtMs = Infinity;
    this.beat();
  }

  stop(): void {
    this.cancelBeat?.();
    this.cancelBeat = null;
    this.beatAtMs = Infinity;
  }

  /** Call before acting on the time: after a stall, other timers may well run before this one's. */
  check(): void {
    const [fromMs, nowMs] = [this.beatAtMs, this.clock.now()];
    if (nowMs - fromMs < STALL_MS) return;
    this.beatAtMs = nowMs;
    this.listener.stalled(fromMs, nowMs);
  }

  private beat(): void {
    this.cancelBeat = this.clock.after(BEAT_MS, () => this.beat());
    this.check();
    this.beatAtMs = this.clock.now();
    if (this.dateOffsetMs === this.clock.dateOffsetMs()) return;
    this.dateOffsetMs = this.clock.dateOffsetMs();
    this.listener.dateChanged();
  }
}
