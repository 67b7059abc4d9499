import { sql, type Kysely } from 'kysely';
import { DAY_MS, makeDay } from '../../shared/records/day.js';
import { readToday } from './dailies.js';
import type { Database } from './database.js';
import { lockPlayers } from './players.js';
import { NAMELESS } from './results.js';
import type { Tables } from './tables.js';

/** Few enough that the saves of running rooms get their turn in between. */
const RACES_AT_A_TIME = 200;

/** Deletes a player's history. A race that others were in stays theirs, with one seat nameless. */
export async function erasePlayer({ db: database, nowMs }: Database, playerId: string): Promise<void> {
  for (let erased = RACES_AT_A_TIME; erased === RACES_AT_A_TIME;) {
    erased = await database.transaction().execute(async (db) => {
      await lockPlayers(db, [playerId]);
      await db
        .updateTable('players')
        .set({ public_name: null, listed: 0, erased_at_ms: nowMs })
        .where('id', '=', playerId)
        .execute();
      await db.deleteFrom('bests').where('player_id', '=', playerId).execute();
      await db.deleteFrom('device_links').where('player_id', '=', playerId).execute();
      return eraseSomeRaces(db, playerId);
    });
  }
}

async function eraseSomeRaces(db: Kysely<Tables>, playerId: string): Promise<number> {
  const rows = await db
    .selectFrom('solves')
    .select(['race_id', 'started_at_ms'])
    .where('player_id', '=', playerId)
    .orderBy('started_at_ms')
    .limit(RACES_AT_A_TIME)
    .execute();
  if (rows.length === 0) return 0;
  const raceIds = rows.map(({ race_id }) => race_id);
  await db
    .updateTable('solves')
    .set(NAMELESS)
    .where('race_id', 'in', raceIds)
    .where('player_id', '=', playerId)
    // Without this bound, each batch would search the player's whole history.
    .where('started_at_ms', '<=', rows.at(-1)!.started_at_ms)
    .execute();
  const others = db
    .selectFrom('solves')
    .select('seat')
    .where('race_id', '=', sql.ref<string>('races.id'))
    .where('player_id', 'is not', null);
  const deleted = await db
    .deleteFrom('races')
    .where('id', 'in', raceIds)
    .where((eb) => eb.not(eb.exists(others)))
    .returning('id')
    .execute();
  const deletedIds = deleted.map(({ id }) => id);
  if (deletedIds.length > 0) await db.deleteFrom('solves').where('race_id', 'in', deletedIds).execute();
  return rows.length;
}

/** Drops what was kept only for a while: device links, daily tries, and the note that a player has gone. */
export async function forgetExpired(database: Database): Promise<void> {
  const { db } = database;
  const { nowMs } = await readToday(database);
  await db.deleteFrom('device_links').where('expires_at_ms', '<', nowMs).execute();
  await db
    .deleteFrom('daily_tries')
    .where('day', '<', makeDay(nowMs - DAY_MS))
    .execute();
  await db
    .deleteFrom('players')
    .where('erased_at_ms', '<', nowMs - DAY_MS)
    .where('public_name', 'is', null)
    .where('barred', '=', 0)
    .execute();
}
