import type { RefusalCode } from '../../shared/protocol/refusals.js';
import type { Person } from '../../shared/race/state.js';

export type Identity = Pick<Person, 'id' | 'name' | 'bot'>;

/** One connection, as a room sees it. A person with two tabs is two visitors with one id. */
export interface Visitor extends Identity {
  /** Their index among the racers, or -1. */
  readonly seat: number;
  /** It shows the room to others, and has no board. */
  readonly projector: boolean;
  readonly lowestRoundTripMs: number | null;
  readonly isOpen: boolean;
  close(code: RefusalCode): void;
}

/** Who is connected to a room, and since when the others have not been. */
export class Presence {
  /** When the last connection ended, or null while there is one. */
  emptySinceMs: number | null;
  /** By id, longest-present first. */
  private readonly visitors = new Map<string, Visitor[]>();
  private readonly leftAtMs = new Map<string, number>();

  /** Those who were in the room before `openedAtMs` count as having left it then. */
  constructor(private openedAtMs: number) {
    this.emptySinceMs = openedAtMs;
  }

  /** People, however many tabs each has. */
  get count(): number {
    return this.visitors.size;
  }

  all(): Visitor[] {
    return [...this.visitors.values()].flat();
  }

  of(id: string | null): Visitor[] {
    return (id === null ? undefined : this.visitors.get(id)) ?? [];
  }

  add(visitor: Visitor): void {
    this.visitors.set(visitor.id, [...this.of(visitor.id), visitor]);
    this.leftAtMs.delete(visitor.id);
    this.emptySinceMs = null;
  }

  /** Returns whether that was the person's last connection. */
  remove(visitor: Visitor, nowMs: number): boolean {
    const others = this.of(visitor.id).filter((other) => other !== visitor);
    if (others.length > 0) this.visitors.set(visitor.id, others);
    if (others.length > 0 || !this.visitors.delete(visitor.id)) return false;
    if (this.visitors.size === 0) this.emptySinceMs = nowMs;
    return true;
  }

  /** Starts counting someone's time away from `atMs`. */
  markAway(id: string, atMs: number): void {
    this.leftAtMs.set(id, atMs);
  }

  forget(id: string): void {
    this.leftAtMs.delete(id);
  }

  /** Infinity while they are present. */
  awaySinceMs(id: string): number {
    return this.visitors.has(id) ? Infinity : (this.leftAtMs.get(id) ?? this.openedAtMs);
  }

  /** Nobody could come back while the server stood still, so that time is held against nobody. */
  excuse(durationMs: number): void {
    this.openedAtMs += durationMs;
    if (this.emptySinceMs !== null) this.emptySinceMs += durationMs;
    for (const [id, atMs] of this.leftAtMs) this.leftAtMs.set(id, atMs + durationMs);
  }
}
