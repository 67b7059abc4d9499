import { isFriendlyName } from '../../shared/protocol/friendly-name.js';
import { AWAY_MS, SEAT_KEPT_MS } from '../../shared/protocol/limits.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import { findPerson, isRunning, seatOf, type Person, type Settings } from '../../shared/race/state.js';
import type { Room } from './room.js';

export type Identity = Pick<Person, 'id' | 'name' | 'bot'>;

/** One connection, as a room sees it. A person with two tabs is two visitors with one id. */
export interface Visitor extends Identity {
  /** Their index among the racers, or -1. */
  readonly seat: number;
  readonly lowestRoundTripMs: number | null;
  readonly isOpen: boolean;
  close(code: RefusalCode): void;
}

/** A crowd that comes and goes is counted out loud only this often. */
const WATCHER_COUNT_MS = 1000;

export function newPerson({ id, name, bot }: Identity): Person {
  return { id, name, bot, seated: false, ready: false, present: true, score: 0 };
}

export function checkName(settings: Settings, name: string): void {
  if (settings.realNames && isFriendlyName(name)) throw new Refusal('name_required');
}

/** Who is in a room: presence, seats and hosting. */
export class Roster {
  /** By id, longest-present first. */
  private readonly visitors = new Map<string, Visitor[]>();
  private readonly awaySinceMs = new Map<string, number>();
  private readonly openedAtMs: number;
  private countedAtMs = -Infinity;
  /** When the last connection ended, or null while there is one. */
  emptySinceMs: number | null;

  constructor(private readonly room: Room) {
    this.openedAtMs = room.now();
    this.emptySinceMs = this.openedAtMs;
  }

  presentIds(): string[] {
    return [...this.visitors.keys()];
  }

  /** Why `id` may not come in, or null. */
  refusalFor(id: string): RefusalCode | null {
    const { backstage, state } = this.room;
    if (backstage.removedIds.includes(id)) return 'removed';
    const known = id === backstage.makerId || findPerson(state, id) || backstage.admittedIds.includes(id);
    return state.settings.locked && !known ? 'room_locked' : null;
  }

  /** Someone known keeps what they had. A newcomer gets a seat if they want one and can have it now. */
  arrive(visitor: Visitor, wantsSeat: boolean): void {
    visitor.name = this.room.backstage.renamed.find(({ id }) => id === visitor.id)?.name ?? visitor.name;
    this.visitors.set(visitor.id, [...(this.visitors.get(visitor.id) ?? []), visitor]);
    this.awaySinceMs.delete(visitor.id);
    this.emptySinceMs = null;
    if (findPerson(this.room.state, visitor.id)) {
      this.update(visitor.id, { present: true });
    } else if (wantsSeat && !this.room.isBusy()) {
      try {
        this.sit(visitor);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }

  depart(visitor: Visitor): void {
    const others = this.visitors.get(visitor.id)?.filter((other) => other !== visitor);
    if (!others) return;
    if (others.length > 0) {
      this.visitors.set(visitor.id, others);
      return;
    }
    this.visitors.delete(visitor.id);
    if (this.visitors.size === 0) this.emptySinceMs = this.room.now();
    if (findPerson(this.room.state, visitor.id)) this.awaySinceMs.set(visitor.id, this.room.now());
    this.update(visitor.id, { present: false, ready: false });
  }

  sit(visitor: Visitor): void {
    const { state, backstage } = this.room;
    const person = findPerson(state, visitor.id) ?? newPerson(visitor);
    if (person.seated) return;
    const isForOne = state.kind === 'practice' || state.kind === 'daily';
    if (isForOne && visitor.id !== backstage.makerId) throw new Refusal('room_full');
    checkName(state.settings, person.name);
    const seated = state.people.filter((other) => other.seated);
    if (seated.length >= state.settings.seats) {
      const absent = seated.find(({ id }) => this.awayAtMs(id) + SEAT_KEPT_MS <= this.room.now());
      if (!absent) throw new Refusal('room_full');
      this.update(absent.id, { seated: false });
    }
    this.room.emit({ type: 'person', person: { ...person, seated: true } });
  }

  rename(id: string, name: string): void {
    for (const visitor of this.visitors.get(id) ?? []) visitor.name = name;
    this.update(id, { name });
  }

  update(id: string, change: Partial<Person>): void {
    const person = findPerson(this.room.state, id);
    const differs = Object.entries(change).some(([key, value]) => person?.[key as keyof Person] !== value);
    if (person && differs) this.room.emit({ type: 'person', person: { ...person, ...change } });
  }

  /** Takes someone out of the room, and closes their connections with `code`. */
  expel(id: string, code: RefusalCode): void {
    if (findPerson(this.room.state, id)) this.room.emit({ type: 'left', personId: id });
    this.awaySinceMs.delete(id);
    for (const visitor of this.visitors.get(id) ?? []) visitor.close(code);
  }

  closeAll(code: RefusalCode): void {
    for (const visitor of [...this.visitors.values()].flat()) visitor.close(code);
  }

  /** When someone will have been away too long. Never, while they are present. */
  goneAtMs(id: string): number {
    return this.awayAtMs(id) + AWAY_MS;
  }

  /** Acts on whatever has fallen due. Returns when to look again. */
  review(): number {
    return Math.min(this.forgetPassersBy(), this.passHosting(), this.countWatchers());
  }

  private awayAtMs(id: string): number {
    return this.visitors.has(id) ? Infinity : (this.awaySinceMs.get(id) ?? this.openedAtMs);
  }

  private isPlaying({ id, seated }: Person): boolean {
    const { race } = this.room.state;
    return isRunning(race) ? seatOf(race, id) !== -1 : seated;
  }

  private forgetPassersBy(): number {
    let nextMs = Infinity;
    for (const person of this.room.state.people) {
      if (
        person.present ||
        person.seated ||
        this.isPlaying(person) ||
        person.id === this.room.backstage.makerId
      )
        continue;
      if (this.goneAtMs(person.id) <= this.room.now()) this.expel(person.id, 'left');
      else nextMs = Math.min(nextMs, this.goneAtMs(person.id));
    }
    return nextMs;
  }

  private passHosting(): number {
    const { state, backstage } = this.room;
    const host = findPerson(state, state.hostId);
    // A host without a seat, such as a teacher with a closed laptop, keeps the room.
    const passesAtMs = !host ? -Infinity : host.seated ? this.goneAtMs(host.id) : Infinity;
    const isDue = passesAtMs <= this.room.now();
    const maker = backstage.makerId === null ? undefined : this.visitors.get(backstage.makerId)?.[0];
    const heir = maker ?? (isDue && state.kind === 'race' ? this.longestPresent() : undefined);
    if (heir && !findPerson(state, heir.id)) this.room.emit({ type: 'person', person: newPerson(heir) });
    const hostId = heir?.id ?? host?.id ?? null;
    if (hostId !== state.hostId) this.room.emit({ type: 'room', change: { hostId } });
    return isDue ? Infinity : passesAtMs;
  }

  /** Those who have played here come before mere watchers. */
  private longestPresent(): Visitor | undefined {
    const people = [...this.visitors.values()].flat().filter(({ bot }) => !bot);
    return people.find(({ id }) => findPerson(this.room.state, id)) ?? people[0];
  }

  private countWatchers(): number {
    const { state } = this.room;
    const playing = state.people.filter((person) => person.present && this.isPlaying(person));
    const watchers = this.visitors.size - playing.length;
    if (watchers === state.watchers) return Infinity;
    if (this.room.now() < this.countedAtMs + WATCHER_COUNT_MS) return this.countedAtMs + WATCHER_COUNT_MS;
    this.countedAtMs = this.room.now();
    this.room.emit({ type: 'room', change: { watchers } });
    return Infinity;
  }
}
