import { Counter, Gauge, Registry } from 'prom-client';
import type { RefusalCode } from '../shared/protocol/refusals.js';

export interface Readings {
  rooms(): number;
  connections(): number;
  eventLoopDelayMs(): number;
  saveLagMs(): number;
}

/** Prometheus metrics. Moves are a plain number until someone asks, to keep them off the hot path. */
export class Metrics {
  moves = 0;
  readonly registry = new Registry();
  private readonly refusals: Counter<'code'>;

  constructor(readings: Readings) {
    const registers = [this.registry];
    const gauge = (name: string, help: string, read: () => number): void => {
      const metric: Gauge = new Gauge({ name, help, registers, collect: () => metric.set(read()) });
    };
    gauge('hanoi_rooms', 'Rooms that this process holds.', () => readings.rooms());
    gauge('hanoi_connections', 'Open connections to rooms.', () => readings.connections());
    gauge(
      'hanoi_event_loop_delay_seconds',
      'The 99th percentile over the last second.',
      () => readings.eventLoopDelayMs() / 1000,
    );
    gauge(
      'hanoi_save_lag_seconds',
      'The age of the oldest unsaved change.',
      () => readings.saveLagMs() / 1000,
    );
    gauge('process_resident_memory_bytes', 'Resident memory.', () => process.memoryUsage.rss());
    const moves: Counter = new Counter({
      name: 'hanoi_moves_total',
      help: "Moves played, bots' included.",
      registers,
      collect: () => {
        moves.reset();
        moves.inc(this.moves);
      },
    });
    this.refusals = new Counter({
      name: 'hanoi_refusals_total',
      help: 'Refusals.',
      labelNames: ['code'],
      registers,
    });
  }

  refused(code: RefusalCode): void {
    this.refusals.inc({ code });
  }
}
