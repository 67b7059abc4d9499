import type { Clock } from '../../shared/clock.js';

export interface Flushable {
  /** The tick at which it will be flushed. */
  dueTick: number | null;
  flush(): void;
}

export const TICK_MS = 4;
/** Deliveries a second that the process makes one by one without noticing. */
const EASY_DEMAND = 2500;
/** The demand at which the window is fully open. */
const HEAVY_DEMAND = 12_000;
/** The window while there is CPU to spare. Less would add many packets, and save no time that anyone can see. */
export const NARROW_WINDOW_MS = 12;
export const WIDEST_WINDOW_MS = 50;
/** The window widens between these two, which come just before the server turns new rooms away. */
const SPARE_UTILIZATION = 0.38;
const TIGHT_UTILIZATION = 0.48;
const DEMAND_PERIOD_MS = 250;
/** A crowd is sent to in slices, so that a racer's move never waits long behind it. */
const CROWD_SLICE = 150;

/** How far `value` has come on the way from `from` to `to`, from 0 to 1. */
function progress(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/**
 * Decides when each connection is sent what it has waiting. The cost of a move is its packets, so they go
 * at once while they are few. Many are gathered over a window, which stays narrow until CPU runs short.
 */
export class Pacer {
  windowMs = 0;
  private demand = 0;
  private periodStartMs: number;
  /** Ticks count from here, which keeps them small integers. */
  private readonly originMs: number;
  private readonly ticks = new Map<number, Flushable[]>();

  constructor(
    private readonly clock: Clock,
    private readonly load: { readonly utilization: number },
  ) {
    this.originMs = this.periodStartMs = clock.now();
  }

  /** Counts deliveries that are wanted promptly. */
  noteDemand(deliveries: number, nowMs: number): void {
    this.demand += deliveries;
    const periodMs = nowMs - this.periodStartMs;
    if (periodMs < DEMAND_PERIOD_MS) return;
    const pressure = progress((1000 * this.demand) / periodMs, EASY_DEMAND, HEAVY_DEMAND);
    const shortage = progress(this.load.utilization, SPARE_UTILIZATION, TIGHT_UTILIZATION);
    this.windowMs = pressure * (NARROW_WINDOW_MS + shortage * (WIDEST_WINDOW_MS - NARROW_WINDOW_MS));
    this.demand = 0;
    this.periodStartMs = nowMs;
  }

  /** Flushes `target` within `delayMs`, or sooner if that was already arranged. */
  flushWithin(target: Flushable, delayMs: number, nowMs: number): void {
    if (delayMs < TICK_MS) return target.flush();
    let tick = Math.floor((nowMs - this.originMs + delayMs) / TICK_MS);
    if (target.dueTick !== null && target.dueTick <= tick) return;
    const firstTick = Math.ceil((nowMs - this.originMs + this.windowMs) / TICK_MS);
    while (tick > firstTick && (this.ticks.get(tick)?.length ?? 0) >= CROWD_SLICE) tick--;
    target.dueTick = tick;
    (this.ticks.get(tick) ?? this.openTick(tick, nowMs)).push(target);
  }

  private openTick(tick: number, nowMs: number): Flushable[] {
    const targets: Flushable[] = [];
    this.ticks.set(tick, targets);
    this.clock.after(this.originMs + tick * TICK_MS - nowMs, () => {
      this.ticks.delete(tick);
      for (const target of targets) if (target.dueTick === tick) target.flush();
    });
    return targets;
  }
}
