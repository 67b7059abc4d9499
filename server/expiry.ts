import { TRACE_KEPT_MS } from '../shared/protocol/limits.js';
import { makeDay } from '../shared/records/day.js';
import type { Database } from './database/database.js';
import { readToday } from './daily/dailies.js';
import { deleteRaces, RACES_AT_A_TIME } from './records/races.js';

/** Drops what was kept only for a while: device links, daily tries, bots' races, and the note that a player has gone. */
export async function forgetExpired(database: Database): Promise<void> {
  const { db } = database;
  const { nowMs } = await readToday(database);
  await db.deleteFrom('device_links').where('expires_at_ms', '<', nowMs).execute();
  for (let deleted = RACES_AT_A_TIME; deleted === RACES_AT_A_TIME;) {
    const expired = db
      .selectFrom('races')
      .select('id')
      .where('expires_at_ms', '<', nowMs)
      .limit(RACES_AT_A_TIME);
    deleted = await db.transaction().execute((db) => deleteRaces(db, expired));
  }
  await db.deleteFrom('quick_races').where('closes_at_ms', '<', nowMs).execute();
  await db
    .deleteFrom('daily_tries')
    .where('day', '<', makeDay(nowMs - TRACE_KEPT_MS))
    .execute();
  await db
    .deleteFrom('players')
    .where('erased_at_ms', '<', nowMs - TRACE_KEPT_MS)
    .where('public_name', 'is', null)
    .where('withdrawn_at_ms', 'is', null)
    .where('barred', '=', 0)
    .execute();
}
