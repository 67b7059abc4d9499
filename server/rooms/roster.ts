import { madeUpName, numberedName, unnumberedName } from '../../shared/protocol/friendly-name.js';
import {
  AWAY_MS,
  MAX_BYSTANDERS,
  MAX_REMEMBERED_PEOPLE,
  SEAT_KEPT_MS,
} from '../../shared/protocol/limits.js';
import { ERASED_NAME } from '../../shared/protocol/name.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import type { MatchPlayer } from '../../shared/race/match.js';
import { modeOf } from '../../shared/race/modes.js';
import { findPerson, isKeptFrom, isRunning, seatOf, type Person } from '../../shared/race/state.js';
import type { RoomContext } from './context.js';
import type { Visitor, Presence, Client } from './presence.js';
import { checkName } from './settings.js';

/** A crowd that comes and goes is counted out loud only this often. */
const WATCHER_COUNT_MS = 1000;

export function newPerson({ id, name, bot }: Visitor): Person {
  return {
    id,
    name,
    bot,
    seated: false,
    ready: false,
    present: true,
    score: 0,
    races: 0,
    pace: null,
    paceIsSet: false,
  };
}

/** Adds to a list of people, which forgets its oldest when it is full. */
export function remember<Entry>(list: readonly Entry[], entry: Entry): Entry[] {
  return [...list, entry].slice(-MAX_REMEMBERED_PEOPLE);
}

/** The people of a room: their seats and their names. */
export class Roster {
  private countedAtMs = -Infinity;

  constructor(
    private readonly room: Omit<RoomContext, 'emitOnceSaved'>,
    private readonly presence: Presence,
  ) {}

  /** Who a player is in this room, which is someone else once the two have been merged. */
  personIdOf(playerId: string): string {
    return this.room.privateState.aliases.find(({ id }) => id === playerId)?.personId ?? playerId;
  }

  /** Whether the room holds anything of a player. */
  knows(playerId: string): boolean {
    const { state, privateState } = this.room;
    const id = this.personIdOf(playerId);
    return (
      this.find(id) !== undefined ||
      seatOf(state.race, id) !== -1 ||
      privateState.renamed.some((person) => person.id === id)
    );
  }

  /** Why `id` may not come in, or null. */
  refusalFor(id: string): RefusalCode | null {
    const { privateState, state } = this.room;
    const restriction = this.restrictionOn(id);
    if (restriction !== null) return restriction;
    if (privateState.removedIds.includes(id)) return 'removed';
    const known = id === privateState.makerId || this.find(id) || privateState.admittedIds.includes(id);
    return state.settings.locked && !known ? 'room_locked' : null;
  }

  /** Those who are connected although the operator keeps them out. */
  restrictedIds(): string[] {
    return this.presence.all().flatMap(({ id }) => (this.restrictionOn(id) === null ? [] : id));
  }

  /** A closed room keeps its people's seats, in case it is opened again. */
  enforceRestrictions(): void {
    for (const id of this.restrictedIds()) {
      if (this.restrictionOn(id) === 'barred') this.expel(id, 'barred');
      else for (const client of this.presence.of(id)) client.close('shut_down');
    }
  }

  /** Someone who is in the room, or has raced in it. */
  find(id: string): Pick<Person, 'name' | 'score' | 'races'> | undefined {
    const { state, privateState } = this.room;
    return findPerson(state, id) ?? privateState.formerPeople.find((person) => person.id === id);
  }

  /** Someone listed keeps what they had. Anyone else gets a seat if they want one and can have it. */
  arrive(client: Client, wantsSeat: boolean): void {
    const isListed = findPerson(this.room.state, client.id) && !this.hasLeft(client.id);
    client.name = this.room.privateState.renamed.find(({ id }) => id === client.id)?.name ?? client.name;
    this.presence.add(client);
    this.update(client.id, { present: true });
    try {
      if (wantsSeat && !isListed) this.sit(client);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  depart(client: Client): void {
    const nowMs = this.room.now();
    if (!this.presence.remove(client, nowMs) || !findPerson(this.room.state, client.id)) return;
    this.presence.markAway(client.id, nowMs);
    this.update(client.id, { present: false, ready: false });
  }

  /** Adds someone to the room's people, if they are not among them. */
  list(identity: Visitor, seated = false): void {
    const { id } = identity;
    if (findPerson(this.room.state, id)) return this.update(id, seated ? { seated } : {});
    const former = this.find(id);
    const name = former && this.room.state.isPublic ? former.name : this.uniqueName(id, identity.name);
    this.room.emit({ type: 'person', person: { ...newPerson(identity), ...former, name, seated } });
    if (!former) return;
    this.room.updatePrivateState({ formerPeople: this.formerPeopleBut(id) });
    if (former.name !== name) this.renameInResults(id, name);
  }

  sit(client: Client): void {
    const { state, privateState } = this.room;
    const person = findPerson(state, client.id);
    if (person?.seated) return;
    if (modeOf(state).seats === 'maker' && client.id !== privateState.makerId) throw new Refusal('room_full');
    if (isKeptFrom(state, client.id)) throw new Refusal('seats_kept');
    if (client.id !== state.hostId) checkName(state.settings, (person ?? client).name);
    const seated = state.people.filter((other) => other.seated);
    if (seated.length >= state.settings.seats) {
      const absent = seated.find(({ id }) => this.presence.awaySinceMs(id) + SEAT_KEPT_MS <= this.room.now());
      if (!absent) throw new Refusal('room_full');
      this.vacate(absent.id);
    }
    this.list(client, true);
  }

  /** One person has one name in a room: on its screens, and in all its results. In a public room it stays as it is. */
  rename(id: string, wanted: string): void {
    if (this.room.state.isPublic) return;
    for (const client of this.presence.of(id)) client.name = wanted;
    const known = this.find(id);
    if (!known) return;
    const name = this.setName(id, wanted);
    if (known.races > 0) this.renameInResults(id, name);
  }

  /** Replaces every typed name that a public room shows. Its stored results keep them, for those who hosted it then. */
  makeUpNames(): void {
    const { state, privateState } = this.room;
    for (const { id, name } of [...state.people, ...privateState.formerPeople]) this.setName(id, name);
    const shown = [
      ...(state.race?.racers ?? []).map(({ personId, name }) => ({ id: personId, name })),
      ...(state.match?.players ?? []).map(({ key, name, bot }) => ({
        id: bot && key === name ? null : key,
        name,
      })),
    ];
    for (const { id, name } of shown)
      if (id !== null && madeUpName(id, name) !== name) this.showName(id, this.uniqueName(id, name));
  }

  /** Gives someone a name that they cannot change, even if they have yet to come. */
  fixName(id: string, name: string): void {
    const others = this.room.privateState.renamed.filter((person) => person.id !== id);
    this.room.updatePrivateState({ renamed: remember(others, { id, name }) });
    this.rename(id, name);
  }

  /** Drops all that the room holds of someone who has deleted their data. Their places stay, without a name. */
  forget(id: string): void {
    const { renamed, paces } = this.room.privateState;
    const isOther = (entry: { id: string }): boolean => entry.id !== id;
    this.room.updatePrivateState({
      renamed: renamed.filter(isOther),
      paces: paces.filter(isOther),
      formerPeople: this.formerPeopleBut(id),
    });
    const { seatHolderIds } = this.room.state;
    // A seat that was kept for them is kept for nobody. With none kept, anyone could sit.
    if (seatHolderIds.includes(id))
      this.room.emit({
        type: 'room',
        change: { seatHolderIds: seatHolderIds.map((kept) => (kept === id ? '' : kept)) },
      });
    const clients = this.presence.of(id);
    for (const client of clients) client.name = ERASED_NAME;
    // With no races to their name, a new name does not reach the old results.
    this.update(id, { name: ERASED_NAME, score: 0, races: 0, pace: null, paceIsSet: false });
    if (clients.length === 0 || seatHolderIds.includes(id)) this.update(id, { seated: false });
    this.showName(id, ERASED_NAME);
  }

  changeInMatch(id: string, change: Partial<MatchPlayer>): void {
    const { match } = this.room.state;
    if (!match?.players.some(({ key }) => key === id)) return;
    const players = match.players.map((player) => (player.key === id ? { ...player, ...change } : player));
    this.room.emit({ type: 'room', change: { match: { ...match, players } } });
  }

  update(id: string, change: Partial<Person>): void {
    const person = findPerson(this.room.state, id);
    const differs = Object.entries(change).some(([key, value]) => person?.[key as keyof Person] !== value);
    if (person && differs) this.room.emit({ type: 'person', person: { ...person, ...change } });
  }

  /** Takes someone out of the room, and closes their connections with `code`. */
  expel(id: string, code: RefusalCode): void {
    // Whoever leaves a running race may yet win it, so they are listed until it is over.
    const staysListed = code === 'left' && isRunning(this.room.state.race) && this.isPlaying(id);
    if (staysListed) this.vacate(id);
    else this.unlist(id);
    for (const client of this.presence.of(id)) client.close(code);
    if (staysListed) this.presence.markAway(id, -Infinity);
  }

  /** Acts on whatever has fallen due. Returns when to look again. */
  review(): number {
    return Math.min(this.unlistBystanders(), this.countWatchers());
  }

  private restrictionOn(id: string): 'shut_down' | 'barred' | null {
    const { state, restrictions } = this.room;
    if (restrictions.closedCodes.has(state.code)) return 'shut_down';
    return state.isPublic && restrictions.barredIds.has(id) ? 'barred' : null;
  }

  private hasLeft(id: string): boolean {
    return this.presence.awaySinceMs(id) === -Infinity;
  }

  /** Frees the seat of someone who has gone, and the room if they host it. */
  private vacate(id: string): void {
    this.update(id, { seated: false });
    if (id === this.room.state.hostId) this.room.emit({ type: 'room', change: { hostId: null } });
  }

  private unlist(id: string): void {
    const person = findPerson(this.room.state, id);
    if (!person) return;
    this.presence.forget(id);
    this.room.emit({ type: 'left', personId: id });
    const { name, score, races } = person;
    if (races === 0) return;
    this.room.updatePrivateState({
      formerPeople: remember(this.formerPeopleBut(id), { id, name, score, races }),
    });
  }

  private formerPeopleBut(id: string): RoomContext['privateState']['formerPeople'] {
    return this.room.privateState.formerPeople.filter((person) => person.id !== id);
  }

  /** For someone whom the room knows. Returns the name that they got. */
  private setName(id: string, wanted: string): string {
    const name = this.uniqueName(id, wanted);
    if (findPerson(this.room.state, id)) this.update(id, { name });
    else
      this.room.updatePrivateState({
        formerPeople: remember(this.formerPeopleBut(id), { ...this.find(id)!, id, name }),
      });
    return name;
  }

  /** Every name that the room gives out comes from here. */
  private uniqueName(id: string, given: string): string {
    const { isPublic, hostId } = this.room.state;
    // Someone who is away most likely shares the host's language.
    const [client] = [...this.presence.of(id), ...this.presence.of(hostId)];
    const wanted = isPublic ? madeUpName(id, given, client?.language) : given;
    const others = [...this.room.state.people, ...this.room.privateState.formerPeople];
    const taken = new Set(others.flatMap((other) => (other.id === id ? [] : other.name.toLowerCase())));
    // A namesake keeps their number, whatever becomes of the others.
    const label = this.find(id)?.name;
    if (label !== undefined && unnumberedName(label) === wanted) return label;
    let number = 1;
    while (taken.has(numberedName(wanted, number).toLowerCase())) number++;
    return numberedName(wanted, number);
  }

  private renameInResults(id: string, name: string): void {
    this.showName(id, name);
    this.room.correctResults({ type: 'renamed', playerId: id, name });
  }

  private showName(id: string, name: string): void {
    const seat = seatOf(this.room.state.race, id);
    if (seat !== -1) this.room.emit({ type: 'racer', seat, change: { name } });
    this.changeInMatch(id, { name });
  }

  private isPlaying(id: string): boolean {
    const { state } = this.room;
    return isRunning(state.race) ? seatOf(state.race, id) !== -1 : (findPerson(state, id)?.seated ?? false);
  }

  /** Those without a part go from the list once they are a minute away, or sooner if there are too many. */
  private unlistBystanders(): number {
    const { state, privateState } = this.room;
    const hasPart = ({ id, seated }: Person): boolean =>
      seated || id === state.hostId || id === privateState.makerId || this.isPlaying(id);
    const bystanders = state.people
      .filter((person) => !hasPart(person))
      .sort((one, other) => Number(one.present) - Number(other.present));
    let nextMs = Infinity;
    bystanders.forEach(({ id }, index) => {
      const goneAtMs = this.presence.awaySinceMs(id) + AWAY_MS;
      if (goneAtMs <= this.room.now() || index < bystanders.length - MAX_BYSTANDERS) this.unlist(id);
      else nextMs = Math.min(nextMs, goneAtMs);
    });
    return nextMs;
  }

  private countWatchers(): number {
    const { state } = this.room;
    const playing = state.people.filter(({ id, present }) => present && this.isPlaying(id));
    const watchers = this.presence.count - playing.length;
    if (watchers === state.watchers) return Infinity;
    if (this.room.now() < this.countedAtMs + WATCHER_COUNT_MS) return this.countedAtMs + WATCHER_COUNT_MS;
    this.countedAtMs = this.room.now();
    this.room.emit({ type: 'room', change: { watchers } });
    return Infinity;
  }
}
