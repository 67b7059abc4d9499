import type { Language } from '../../shared/languages.js';
import type { RefusalCode } from '../../shared/protocol/refusals.js';
import type { Person } from '../../shared/race/state.js';

export interface Visitor extends Pick<Person, 'id' | 'name' | 'bot'> {
  language?: Language;
}

/** One connection, as a room sees it. A person with two tabs is two clients with one id. */
export interface Client extends Visitor {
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
  hasHadVisitor = false;
  /** By id, longest-present first. */
  private readonly clients = new Map<string, Client[]>();
  private readonly leftAtMs = new Map<string, number>();

  /** Those who were in the room before `openedAtMs` count as having left it then. */
  constructor(private openedAtMs: number) {
    this.emptySinceMs = openedAtMs;
  }

  /** People, however many tabs each has. */
  get count(): number {
    return this.clients.size;
  }

  all(): Client[] {
    return [...this.clients.values()].flat();
  }

  of(id: string | null): Client[] {
    return (id === null ? undefined : this.clients.get(id)) ?? [];
  }

  add(client: Client): void {
    this.clients.set(client.id, [...this.of(client.id), client]);
    this.leftAtMs.delete(client.id);
    this.emptySinceMs = null;
    this.hasHadVisitor = true;
  }

  /** Returns whether that was the person's last connection. */
  remove(client: Client, nowMs: number): boolean {
    const others = this.of(client.id).filter((other) => other !== client);
    if (others.length > 0) this.clients.set(client.id, others);
    if (others.length > 0 || !this.clients.delete(client.id)) return false;
    if (this.clients.size === 0) this.emptySinceMs = nowMs;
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
    return this.clients.has(id) ? Infinity : (this.leftAtMs.get(id) ?? this.openedAtMs);
  }

  /** Nobody could come back while the server stood still, so that time is held against nobody. */
  excuse(durationMs: number): void {
    this.openedAtMs += durationMs;
    if (this.emptySinceMs !== null) this.emptySinceMs += durationMs;
    for (const [id, atMs] of this.leftAtMs) this.leftAtMs.set(id, atMs + durationMs);
  }
}
