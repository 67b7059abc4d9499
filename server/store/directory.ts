import { sql } from 'kysely';
import { EMPTY_ROOM_MS, QUICK_RACE_SEATS, QUICK_RACE_WAIT_MS } from '../../shared/protocol/limits.js';
import type { Listing } from '../../shared/protocol/messages.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { KEEP_ALIVE_MS } from '../rooms/room-saver.js';
import type { RoomRecord } from '../rooms/record.js';
import type { Database } from './database.js';
import type { SqlRoomStore } from './room-store.js';

const MAX_LISTED = 50;
const MAX_SWEPT = 2000;
/** The last to join a quick room need this long to get there before it starts. */
const QUICK_LAST_CALL_MS = 1500;

/** What is known about the rooms of all processes together. */
export class Directory {
  constructor(
    private readonly database: Database,
    private readonly rooms: SqlRoomStore,
  ) {}

  /** The listed rooms that changed last. */
  async listed(): Promise<Listing[]> {
    const rows = await this.database.db
      .selectFrom('rooms')
      .innerJoin('servers', 'servers.id', 'rooms.server_id')
      .select('listing')
      .where('listing', 'is not', null)
      .where('expires_at_ms', '>', this.database.nowMs)
      .orderBy('saved_at_ms', 'desc')
      .limit(MAX_LISTED)
      .execute();
    // By code, so that rows do not trade places under a finger.
    return rows
      .map(({ listing }) => JSON.parse(listing!) as Listing)
      .sort((one, other) => one.code.localeCompare(other.code));
  }

  /** A place in the quick room that is filling up. If there is none, `fresh` becomes it. */
  joinQuickRace(fresh: RoomRecord): Promise<string> {
    const { db, nowMs } = this.database;
    const { code, settings } = fresh.state;
    return db.transaction().execute(async (db) => {
      const opening = {
        code,
        taken: 1,
        closes_at_ms: sql<number>`${nowMs} + ${QUICK_RACE_WAIT_MS - QUICK_LAST_CALL_MS}`,
      };
      const current = await db
        .insertInto('quick_races')
        .values({ disks: settings.disks, ...opening })
        .onConflict((conflict) => conflict.column('disks').doUpdateSet({ taken: sql`quick_races.taken + 1` }))
        .returning(['code', 'taken', sql<number>`closes_at_ms - ${nowMs}`.as('leftMs')])
        .executeTakeFirstOrThrow();
      if (current.code !== code && current.taken <= QUICK_RACE_SEATS && current.leftMs > 0)
        return current.code;
      await db.updateTable('quick_races').set(opening).where('disks', '=', settings.disks).execute();
      if (!(await this.rooms.create(fresh, db))) throw new Refusal('unavailable');
      return code;
    });
  }

  /** Rooms that have gone unsaved for so long that no process can be running them. */
  async abandoned(): Promise<string[]> {
    const { db, nowMs } = this.database;
    // A room that was entered may have had people in it for a while after its last save.
    const graceMs = sql<number>`case when epoch = 0 then 0 else ${sql.lit(KEEP_ALIVE_MS)} end`;
    const rows = await db
      .selectFrom('rooms')
      .select('code')
      .where('saved_at_ms', '<', sql<number>`${nowMs} - ${EMPTY_ROOM_MS} - ${graceMs}`)
      .limit(MAX_SWEPT)
      .execute();
    return rows.map(({ code }) => code);
  }
}
