import type { MoveChunk, RaceResult, RoomRecord, RoomSave, RoomStore } from '../../server/rooms/record.js';
import type { Dice } from './dice.js';
import type { VirtualClock } from './virtual-clock.js';

const throughJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** Storage that takes its time, and that may fail before a write or after it. */
export class MemoryStore implements RoomStore {
  isAway = false;
  readonly rooms = new Map<string, { record: RoomRecord; chunks: MoveChunk[]; epoch: number }>();
  readonly results = new Map<string, RaceResult>();

  constructor(
    private readonly clock: VirtualClock,
    private readonly dice: Dice,
  ) {}

  create(record: RoomRecord) {
    return this.query(
      () =>
        !this.rooms.has(record.state.code) &&
        !!this.rooms.set(record.state.code, { record: throughJson(record), chunks: [], epoch: 0 }),
    );
  }

  claim(code: string) {
    return this.query(() => {
      const room = this.rooms.get(code);
      if (room) room.epoch++;
      return throughJson(room ?? null);
    });
  }

  save(saves: RoomSave[]) {
    return this.query(() =>
      throughJson(saves)
        .filter((save) => !this.write(save))
        .map(({ code }) => code),
    );
  }

  private write({ code, epoch, changed, chunk, results, closed }: RoomSave) {
    if (epoch === 0 && !this.rooms.get(code)?.epoch)
      this.rooms.set(code, { record: changed!.record, chunks: [], epoch: 1 });
    const room = this.rooms.get(code);
    if (room?.epoch !== (epoch || 1)) return false;
    if (chunk)
      room.chunks = [
        ...room.chunks.filter(({ raceId, number }) => raceId !== chunk.raceId || number !== chunk.number),
        chunk,
      ];
    if (changed) room.record = changed.record;
    if (changed && !changed.racing) room.chunks = [];
    for (const result of results)
      if (!this.results.has(result.race.id)) this.results.set(result.race.id, result);
    if (closed) this.rooms.delete(code);
    return true;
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
