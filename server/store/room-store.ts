import type { Kysely } from 'kysely';
import type { MoveChunk, Owner, RoomRecord, RoomSave, RoomStore, SavedRoom } from '../rooms/record.js';
import type { Database } from './database.js';
import type { Lease } from './lease.js';
import { insertResult } from './results.js';
import type { Tables } from './tables.js';

/** Keeps a statement well within both databases' limits on parameters. */
const ROOMS_PER_STATEMENT = 1000;

/** Rooms in SQL. Taking a room raises its epoch, and a save counts only under the current one. */
export class SqlRoomStore implements RoomStore {
  constructor(
    private readonly database: Database,
    private readonly lease: Lease,
  ) {}

  async create(record: RoomRecord, db: Kysely<Tables> = this.database.db): Promise<boolean> {
    const inserted = await db
      .insertInto('rooms')
      .values({
        code: record.state.code,
        record: JSON.stringify(record),
        epoch: 0,
        saved_at_ms: this.database.nowMs,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .executeTakeFirst();
    return inserted !== undefined;
  }

  /** A room as last saved, whoever holds it. */
  async read(code: string): Promise<RoomRecord | null> {
    const row = await this.database.db
      .selectFrom('rooms')
      .select('record')
      .where('code', '=', code)
      .executeTakeFirst();
    return row ? (JSON.parse(row.record) as RoomRecord) : null;
  }

  async claim(code: string): Promise<SavedRoom | Owner | null> {
    const { db, nowMs } = this.database;
    const room = await db
      .selectFrom('rooms')
      .leftJoin('servers', 'servers.id', 'rooms.server_id')
      .select(['epoch', 'server_id', 'url', 'secret'])
      .select((eb) => eb('expires_at_ms', '-', nowMs).as('leaseLeftMs'))
      .where('code', '=', code)
      .executeTakeFirst();
    if (!room) return null;
    const { epoch, url, secret } = room;
    const isAnothers = url !== null && secret !== null && room.server_id !== this.lease.serverId;
    if (isAnothers && (room.leaseLeftMs! > 0 || !this.lease.canJudgeOthers())) return { url, secret };

    const claimed = await db
      .updateTable('rooms')
      .set({ server_id: this.lease.serverId, epoch: epoch + 1 })
      .where('code', '=', code)
      .where('epoch', '=', epoch)
      .returning('record')
      .executeTakeFirst();
    // Another process was quicker, and is now the owner to ask for.
    if (!claimed) return this.claim(code);
    return {
      record: JSON.parse(claimed.record) as RoomRecord,
      chunks: await this.chunksOf(code),
      epoch: epoch + 1,
    };
  }

  save(saves: RoomSave[]): Promise<string[]> {
    return this.database.db.transaction().execute(async (db) => {
      const lost: string[] = [];
      for (let index = 0; index < saves.length; index += ROOMS_PER_STATEMENT) {
        const some = saves.slice(index, index + ROOMS_PER_STATEMENT);
        const held = await this.lockHeld(db, some);
        lost.push(...some.filter((save) => !held.has(save)).map(({ code }) => code));
        await this.write(db, [...held]);
      }
      return lost;
    });
  }

  private async chunksOf(code: string): Promise<MoveChunk[]> {
    const rows = await this.database.db
      .selectFrom('move_chunks')
      .selectAll()
      .where('code', '=', code)
      .orderBy('number')
      .execute();
    return rows.map(({ race_id, number, logs }) => ({
      raceId: race_id,
      number,
      logs: JSON.parse(logs) as string[],
    }));
  }

  private async lockHeld(db: Kysely<Tables>, saves: RoomSave[]): Promise<Set<RoomSave>> {
    const { serverId } = this.lease;
    for (const { code, changed } of saves.filter(({ epoch }) => epoch === 0)) {
      await this.create(changed!.record, db);
      await db
        .updateTable('rooms')
        .set({ server_id: serverId, epoch: 1 })
        .where('code', '=', code)
        .where('epoch', '=', 0)
        .execute();
    }
    const rows = await db
      .selectFrom('rooms')
      .select(['code', 'epoch'])
      .where(
        'code',
        'in',
        saves.map(({ code }) => code),
      )
      .where('server_id', '=', serverId)
      .modifyEnd(this.database.lockRows)
      .execute();
    const epochs = new Map(rows.map(({ code, epoch }) => [code, epoch]));
    return new Set(saves.filter(({ code, epoch }) => epochs.get(code) === (epoch || 1)));
  }

  private async write(db: Kysely<Tables>, saves: RoomSave[]): Promise<void> {
    const chunks = saves.flatMap(({ code, chunk }) =>
      chunk ? { code, race_id: chunk.raceId, number: chunk.number, logs: JSON.stringify(chunk.logs) } : [],
    );
    if (chunks.length > 0) {
      await db
        .insertInto('move_chunks')
        .values(chunks)
        .onConflict((conflict) =>
          conflict
            .columns(['code', 'race_id', 'number'])
            .doUpdateSet((eb) => ({ logs: eb.ref('excluded.logs') })),
        )
        .execute();
    }
    await this.writeRecords(db, saves);
    for (const result of saves.flatMap(({ results }) => results)) await insertResult(db, result);
    const closed = saves.filter((save) => save.closed).map(({ code }) => code);
    if (closed.length > 0) await db.deleteFrom('rooms').where('code', 'in', closed).execute();
  }

  private async writeRecords(db: Kysely<Tables>, saves: RoomSave[]): Promise<void> {
    const changed = saves.flatMap(({ code, epoch, changed }) => (changed ? { code, epoch, ...changed } : []));
    if (changed.length === 0) return;
    const rows = changed.map(({ code, epoch, record, listing }) => ({
      code,
      epoch,
      record: JSON.stringify(record),
      listing: listing && JSON.stringify(listing),
      saved_at_ms: this.database.nowMs,
    }));
    // The rows exist. An upsert is the one way to update many in a statement that both databases take.
    await db
      .insertInto('rooms')
      .values(rows)
      .onConflict((conflict) =>
        conflict.column('code').doUpdateSet((eb) => ({
          record: eb.ref('excluded.record'),
          listing: eb.ref('excluded.listing'),
          saved_at_ms: eb.ref('excluded.saved_at_ms'),
        })),
      )
      .execute();
    // A race's chunks are needed only while it runs.
    const idle = changed.filter(({ racing }) => !racing).map(({ code }) => code);
    if (idle.length > 0) await db.deleteFrom('move_chunks').where('code', 'in', idle).execute();
  }
}
