import { sql } from 'kysely';
import { modeOf } from '../../shared/race/modes.js';
import { parseStoredRoom } from '../rooms/stored-room.js';
import type { Database } from '../database/database.js';
import { eraseEntries, spendBegunTries } from '../events/erasure.js';
import { deleteHostedEvents } from '../events/hosts.js';
import { deleteHostedRooms } from '../records/hosted-rooms.js';
import { lockPlayers } from '../records/players.js';
import { deleteRaces, lockRaces, RACES_AT_A_TIME } from '../records/races.js';
import { NAMELESS } from '../records/results.js';
import { eraseTallies } from '../records/tallies.js';
import type { Services } from '../services.js';
import { deleteRooms } from '../store/room-writes.js';
import { idsOf } from './merged-players.js';
import { eraseProgress } from './progress.js';

/**
 * Deletes a player's history. A race that others were in stays theirs, with one seat nameless, and so does a
 * try stay its event's.
 */
export async function erasePlayer(services: Services, anyId: string): Promise<void> {
  const { database, rooms, notices, log } = services;
  // Whoever was merged into them goes too. The merges go last, so that a deletion that fails can be repeated.
  const playerIds = await idsOf(database.db, anyId);
  for (const playerId of playerIds) {
    for (const code of await deleteOwnRooms(database, playerId)) rooms.get(code)?.shut('unknown_room');
    await eraseRecords(database, playerId);
    await eraseEntries(services, playerId);
    await notices.tell({ playerId }, { type: 'erased', playerId });
  }
  await database.db.deleteFrom('merged_players').where('player_id', 'in', playerIds).execute();
  // The history is gone even if another program's reading keeps its traces in the files a little longer.
  await database.purgeDeleted().catch((err: unknown) => log.warn({ err }, 'cannot purge what was deleted'));
}

async function eraseRecords(database: Database, playerId: string): Promise<void> {
  for (let erased = RACES_AT_A_TIME; erased === RACES_AT_A_TIME;) {
    erased = await database.db.transaction().execute(async (db) => {
      await lockPlayers(db, [playerId]);
      await db
        .updateTable('players')
        .set({ public_name: null, listed: 0, erased_at_ms: database.nowMs, withdrawn_at_ms: null })
        .where('id', '=', playerId)
        .execute();
      for (const table of ['bests', 'stale_bests', 'device_links', 'recovery_links', 'reports'] as const) {
        await db.deleteFrom(table).where('player_id', '=', playerId).execute();
      }
      await eraseProgress(db, playerId);
      await eraseTallies(db, playerId);
      await deleteHostedRooms({ ...database, db }, playerId);
      await deleteHostedEvents({ ...database, db }, playerId);
      return eraseSomeRaces({ ...database, db }, playerId);
    });
  }
}

/**
 * Returns the codes of the rooms that were the player's alone. In those that stay, it marks the races that the
 * player is in, so that they are stored without them.
 */
async function deleteOwnRooms({ db, lockRows }: Database, playerId: string): Promise<string[]> {
  const mine = db
    .selectFrom('entrants')
    .select('code')
    .where('player_id', '=', playerId)
    .unionAll(
      db
        .selectFrom('event_tries')
        .select('code')
        .where('player_id', '=', playerId)
        .$castTo<{ code: string }>(),
    );
  await db
    .updateTable('entrants')
    .set({ erased_race_id: sql.ref('race_id') })
    .where('player_id', '=', playerId)
    .execute();
  const rooms = await db.selectFrom('rooms').select(['code', 'record']).where('code', 'in', mine).execute();
  const own = rooms.filter(({ record }) => modeOf(parseStoredRoom(record).state).seats === 'maker');
  const codes = own.map(({ code }) => code);
  if (codes.length === 0) return codes;
  await db.transaction().execute(async (db) => {
    // Or a try could begin between the next two steps.
    await db.selectFrom('rooms').select('code').where('code', 'in', codes).modifyEnd(lockRows).execute();
    await spendBegunTries(db, playerId);
    await deleteRooms(db, codes);
  });
  return codes;
}

async function eraseSomeRaces(database: Database, playerId: string): Promise<number> {
  const { db } = database;
  const rows = await db
    .selectFrom('solves')
    .select(['race_id', 'started_at_ms'])
    .where('player_id', '=', playerId)
    .orderBy('started_at_ms')
    .limit(RACES_AT_A_TIME)
    .execute();
  if (rows.length === 0) return 0;
  const raceIds = rows.map(({ race_id }) => race_id);
  // Or two who delete at once would each see the other still in the race.
  await lockRaces(database, 'id', raceIds);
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
  const inEvent = db
    .selectFrom('event_tries')
    .select('puzzle')
    .where('room_id', '=', sql.ref<string>('races.room_id'));
  await deleteRaces(
    db,
    db
      .selectFrom('races')
      .select('id')
      .where('id', 'in', raceIds)
      .where((eb) => eb.not(eb.or([eb.exists(others), eb.exists(inEvent)]))),
  );
  return rows.length;
}
