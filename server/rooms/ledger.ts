import { MAX_UNSAVED_RACES } from '../../shared/protocol/limits.js';
import type { Listing } from '../../shared/protocol/messages.js';
import type { RoomEvent } from '../../shared/race/events.js';
import { makePlainState } from '../../shared/race/plain.js';
import { findPerson, isRunning } from '../../shared/race/state.js';
import type { MoveLog } from './move-log.js';
import type { MoveChunk, RaceResult, RoomSave, SavedRoom } from './record.js';
import type { Room } from './room.js';
import type { PendingSave, Saveable } from './saver.js';

/** An open room is saved at least this often, so that storage can tell it from an abandoned one. */
export const KEEP_ALIVE_MS = 5 * 60_000;

/** How much of a race's moves storage has. */
interface Journal {
  raceId: string;
  chunks: number;
  counts: number[];
}

/** What a room owes to storage, and the events that wait until it is paid. */
export class Ledger implements Saveable {
  private epoch: number;
  private journal: Journal | null = null;
  private results: RaceResult[] = [];
  private hasUnsavedMoves = false;
  private changes = 1;
  private savedChanges = 0;
  private changedAtMs = -Infinity;
  private waiting: (() => void)[] = [];

  constructor(
    private readonly room: Room,
    { epoch, chunks }: SavedRoom,
  ) {
    this.epoch = epoch;
    const { race } = room.state;
    if (race)
      this.journal = {
        raceId: race.id,
        chunks: chunks.length,
        counts: race.racers.map(({ moves }) => moves),
      };
  }

  noteMove(): void {
    if (!this.hasUnsavedMoves) this.room.world.saver.saveSoon(this);
    this.hasUnsavedMoves = true;
  }

  /** Something other than a move has happened. */
  noteChange(): void {
    this.changes++;
    this.changedAtMs = this.room.now();
    this.room.world.saver.saveSoon(this);
  }

  addResult(result: RaceResult): void {
    this.results.push(result);
    if (this.results.length <= MAX_UNSAVED_RACES) return;
    this.room.world.log.error({ raceId: this.results.shift()?.race.id }, 'gave up saving a race');
  }

  /** While storage is away the event is announced all the same, unless it would make a place final. */
  announceOnceSaved(event: RoomEvent): void {
    this.room.backstage.unannounced.push(event);
    this.noteChange();
    this.room.world.saver.saveNow(this);
  }

  isHolding(type: RoomEvent['type']): boolean {
    const raceId = this.room.state.race?.id;
    return this.room.backstage.unannounced.some(
      (event) => event.type === type && (event.type !== 'placed' || event.raceId === raceId),
    );
  }

  /** A start, a finish or an end is decided but not yet announced. */
  isHoldingPlay(): boolean {
    return this.room.backstage.unannounced.some(({ type }) => type !== 'placed');
  }

  /** Calls back once the room's state has caught up with what is decided. */
  whenCaughtUp(callback: () => void): void {
    if (this.isHoldingPlay()) this.waiting.push(callback);
    else callback();
  }

  review(): number {
    if (this.room.now() >= this.changedAtMs + KEEP_ALIVE_MS) this.noteChange();
    return this.changedAtMs + KEEP_ALIVE_MS;
  }

  prepareSave(): PendingSave | undefined {
    return this.room.guard(() => {
      const { state, backstage, referee } = this.room;
      const { changes } = this;
      this.hasUnsavedMoves = false;
      const events = [...backstage.unannounced];
      const results = [...this.results];
      const running = this.isHolding('ended') || this.isHolding('countdown') ? null : referee;
      const moves = running && this.unsavedMoves(running.race.id, running.logs);
      const save: RoomSave = {
        code: state.code,
        epoch: this.epoch,
        changed:
          changes === this.savedChanges
            ? null
            : {
                record: { ...backstage, unannounced: events, state: makePlainState(state) },
                listing: this.listing(),
                racing: running !== null,
              },
        chunk: moves?.chunk ?? null,
        results,
        closed: this.room.hasClosed(),
      };
      const saved = (): void => {
        this.epoch ||= 1;
        this.savedChanges = changes;
        this.journal = moves?.journal ?? this.journal;
        this.results = this.results.filter((result) => !results.includes(result));
        if (save.closed) this.room.shut('unknown_room');
        else if (events.length > 0 || !state.saving) this.announce(true, (event) => events.includes(event));
      };
      return { save, saved, superseded: () => this.room.shut('unavailable') };
    });
  }

  storageIsAway(): void {
    if (this.room.state.saving || this.isHoldingPlay()) this.announce(false, ({ type }) => type !== 'placed');
  }

  private announce(saving: boolean, isReady: (event: RoomEvent) => boolean): void {
    const { room } = this;
    room.act(() => {
      const ready = room.backstage.unannounced.filter(isReady);
      room.backstage.unannounced = room.backstage.unannounced
        .filter((event) => !isReady(event))
        .slice(-MAX_UNSAVED_RACES);
      if (room.state.saving !== saving) room.emit({ type: 'room', change: { saving } });
      for (const event of ready) room.emit(event);
    });
    for (const callback of this.waiting.splice(0)) this.whenCaughtUp(callback);
  }

  private unsavedMoves(raceId: string, logs: MoveLog[]): { chunk: MoveChunk; journal: Journal } | null {
    const { chunks, counts } = this.journal?.raceId === raceId ? this.journal : { chunks: 0, counts: [] };
    const texts = logs.map((log, seat) => log.text(counts[seat]));
    if (texts.every((text) => text === '')) return null;
    return {
      chunk: { raceId, number: chunks, logs: texts },
      journal: { raceId, chunks: chunks + 1, counts: logs.map(({ length }) => length) },
    };
  }

  private listing(): Listing | null {
    const { state, roster } = this.room;
    const { listed, locked, disks, seats, puzzle } = state.settings;
    if (!listed || locked || roster.emptySinceMs !== null) return null;
    const { code, watchers } = state;
    const host = findPerson(state, state.hostId)?.name ?? '';
    const seated = state.people.filter((person) => person.seated).length;
    return { code, host, disks, seats, puzzle, seated, watchers, racing: isRunning(state.race) };
  }
}
