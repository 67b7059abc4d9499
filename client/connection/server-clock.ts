import type { Clock } from '../../shared/clock.js';

/** The server's time, as well as this side can tell it. */
export class ServerClock {
  private offsetMs = 0;
  private roundTripMs = 0;

  constructor(private readonly local: Clock) {}

  now(): number {
    return this.local.now() + this.offsetMs + this.roundTripMs / 2;
  }

  /** Starts afresh, because either clock may have been set since the last connection. */
  reset(serverMs: number): void {
    this.offsetMs = serverMs - this.local.now();
  }

  /** Delay only ever makes the server look behind, so the sample that puts it furthest ahead is the best. */
  refine(serverMs: number, lowestRoundTripMs: number): void {
    this.offsetMs = Math.max(this.offsetMs, serverMs - this.local.now());
    // A new connection has not been measured yet, and is most likely as slow as the last.
    this.roundTripMs = lowestRoundTripMs || this.roundTripMs;
  }
}
