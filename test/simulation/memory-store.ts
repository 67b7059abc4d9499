import type { MoveChunk, RaceResult, RoomRecord, RoomSave, RoomStore } from '../../server/rooms/record.js';
import { makeStoredRoom, parseStoredRoom } from '../../server/rooms/stored-room.js';
import type { Dice } from './dice.js';
import type { VirtualClock } from './virtual-clock.js';

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Storage that takes its time, and that may fail before a write or after it. */
export class MemoryStore implements RoomStore {
  isAway = false;
  /** The codes of rooms whose every save fails. */
  readonly poisoned = new Set<string>();
  readonly rooms = new Map<string, { record: string; chunks: MoveChunk[]; epoch: number }>();
  /** What each player's history says of their pace. */
  readonly paces = new Map<string, number>();
  readonly results = new Map<string, RaceResult>();

  constructor(
    private readonly clock: VirtualClock,
    private readonly dice: Dice,
  ) {}

  create(record: RoomRecord) {
    return this.query(
      () =>
        !this.rooms.has(record.state.code) &&
        !!this.rooms.set(record.state.code, { record: makeStoredRoom(record), chunks: [], epoch: 0 }),
    );
  }

  claim(code: string) {
    return this.query(() => {
      const room = this.rooms.get(code);
      if (!room) return null;
      return { record: parseStoredRoom(room.record), chunks: throughJson(room.chunks), epoch: ++room.epoch };
    });
  }

  save(saves: RoomSave[]) {
    return this.query(() =>
      throughJson(saves).map((save) =>
        this.poisoned.has(save.code) ? new Error('Storage is away.') : this.write(save),
      ),
    );
  }

  paceOf(playerId: string) {
    return this.query(() => this.paces.get(playerId) ?? null);
  }

  private write({ code, epoch, changed, chunk, results, corrections, closed }: RoomSave) {
    if (epoch === 0 && !this.rooms.get(code)?.epoch)
      this.rooms.set(code, { record: '', chunks: [], epoch: 1 });
    const room = this.rooms.get(code);
    if (room?.epoch !== (epoch || 1)) return 'superseded' as const;
    if (chunk)
      room.chunks = [
        ...room.chunks.filter(({ raceId, number }) => raceId !== chunk.raceId || number !== chunk.number),
        chunk,
      ];
    if (changed) room.record = makeStoredRoom(changed.record);
    const race = changed?.record.state.race;
    if (changed) room.chunks = room.chunks.filter(({ raceId }) => raceId === race?.id && !race.over);
    for (const result of results)
      if (!this.results.has(result.race.id)) this.results.set(result.race.id, result);
    for (const { raceId, places } of corrections.filter(({ type }) => type === 'removed'))
      this.results.get(raceId)!.race.racers.forEach((racer, seat) => (racer.place = places[seat]));
    if (closed) this.rooms.delete(code);
    return 'saved' as const;
  }

  private async query<Result>(work: () => Result) {
    await this.travel();
    const result = work();
    await this.travel();
    return result;
  }

  private async travel() {
    await this.clock.sleep(this.dice.between(1, 10));
    if (this.isAway) throw new Error('Storage is away.');
  }
}
