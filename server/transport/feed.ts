import type { PackedMove } from '../../shared/protocol/move-batch.js';
import type { RoomEvent } from '../../shared/race/events.js';
import { findPerson } from '../../shared/race/state.js';
import type { RoomListener, Room } from '../rooms/room.js';
import type { Client } from '../rooms/presence.js';
import { Backlog, type BacklogReader, type Entry } from './backlog.js';
import { TICK_MS, WIDEST_WINDOW_MS, type Flushable, type Pacer } from './pacer.js';

export interface Reader extends BacklogReader, Flushable {
  readonly id: string;
  /** Plays or hosts, rather than only watches. */
  takesPart: boolean;
  /** Gets ready for the room's race: finds its seat, and measures its lag. */
  prepareForRace(): void;
}

/** A mover has already seen the move, so its echo waits this long for a packet to ride on. */
const ECHO_DELAY_MS = 250;
/** Echoes' deadlines are rounded to this. Each deadline wakes the process, though its echo has mostly gone by then. */
const ECHO_BEAT_MS = 40;
const SLOWEST_BEAT_MS = 280;
const BEAT_PER_WATCHER_MS = 3;
const UNBATCHED_RACERS = 8;
const WINDOW_PER_RACER_MS = 2;

function sizeWindowMs(race: { racers: unknown[] } | null): number {
  return Math.min(WIDEST_WINDOW_MS, WINDOW_PER_RACER_MS * ((race?.racers.length ?? 0) - UNBATCHED_RACERS));
}

/** One room's events in order, and how far each connection has read. All readers get the same stream. */
export class Feed implements RoomListener {
  private readonly readers = new Set<Reader>();
  /** Those who play or host. The list is replaced, never edited, as sending may cut a reader off. */
  private players: Reader[] = [];
  /** How many people those are, as one may have several tabs. */
  private playerCount = 0;
  /** Watchers with nothing waiting. The rest are due anyway, so a move need not visit a whole crowd. */
  private caughtUp: Reader[] = [];
  private readonly backlog = new Backlog(this.readers);
  /** A large race is batched even on an idle server, to spare each phone hundreds of packets a second. */
  private sizeWindowMs: number;

  constructor(
    private readonly room: Room,
    private readonly pacer: Pacer,
    private readonly tally: { moves: number },
  ) {
    this.sizeWindowMs = sizeWindowMs(room.state.race);
  }

  /** Starts `reader` at the end of the stream, where a snapshot leaves it. */
  add(reader: Reader): void {
    reader.cursor = this.backlog.end;
    if (this.readers.has(reader)) return;
    this.readers.add(reader);
    if (findPerson(this.room.state, reader.id)) this.promote(reader);
    else this.caughtUp.push(reader);
  }

  remove(reader: Reader): void {
    this.readers.delete(reader);
    if (reader.takesPart) this.setPlayers(this.players.filter((other) => other !== reader));
    // Swept in bulk, or a crowd that leaves would cost the square of its size.
    if (this.caughtUp.length > 2 * this.readers.size)
      this.caughtUp = this.caughtUp.filter((other) => this.readers.has(other));
  }

  move(played: PackedMove, by: Client | null): void {
    this.tally.moves++;
    this.append(played, by);
  }

  event(event: RoomEvent): void {
    if (event.type === 'countdown') {
      this.sizeWindowMs = sizeWindowMs(event.race);
      for (const player of this.players) player.prepareForRace();
    }
    if (event.type === 'person' && !this.players.some(({ id }) => id === event.person.id)) {
      for (const reader of this.readers) if (reader.id === event.person.id) this.promote(reader);
    }
    this.append(event, null);
  }

  /** What `reader` has not been sent, as the JSON of a message, or null. */
  read(reader: Reader): string | null {
    const json = this.backlog.read(reader);
    if (json !== null && !reader.takesPart) this.caughtUp.push(reader);
    return json;
  }

  private append(entry: Entry, by: unknown): void {
    this.backlog.push(entry);
    const nowMs = this.room.now();
    const { pacer } = this;
    // What the server does by itself waits for a tick, so that a moment's events or bots' moves go together.
    const leastMs = by === null ? TICK_MS : 0;
    const windowMs = Math.max(pacer.windowMs, this.sizeWindowMs, leastMs);
    const { players, caughtUp } = this;
    // One rival's moves are further apart than any window, so in a duel waiting would gather nothing.
    const rivalMs = by !== null && this.playerCount <= 2 ? 0 : windowMs;
    const echoMs = ECHO_DELAY_MS - (nowMs % ECHO_BEAT_MS);
    for (const player of players) pacer.flushWithin(player, player === by ? echoMs : rivalMs, nowMs);
    pacer.noteDemand(players.length - (by ? 1 : 0), nowMs);
    if (caughtUp.length === 0) return;
    this.caughtUp = [];
    const beatMs = Math.min(
      SLOWEST_BEAT_MS,
      2 * windowMs + BEAT_PER_WATCHER_MS * (this.readers.size - players.length),
    );
    if (beatMs <= WIDEST_WINDOW_MS) pacer.noteDemand(caughtUp.length, nowMs);
    for (const watcher of caughtUp) pacer.flushWithin(watcher, beatMs, nowMs);
  }

  private promote(reader: Reader): void {
    reader.takesPart = true;
    this.setPlayers([...this.players, reader]);
  }

  private setPlayers(players: Reader[]): void {
    this.players = players;
    this.playerCount = new Set(players.map(({ id }) => id)).size;
  }
}
