// Makes two players' histories one. Every step can be run again, so one that was cut short or came too soon is made good.
import { sql, type Kysely } from 'kysely';
import type { CarriedIdentity } from '../../shared/api/identity.js';
import type { Tables } from '../database/tables.js';
import { playerIdOf } from '../identity.js';
import { lockPlayers, writePlayer, type Player } from '../records/players.js';
import type { Services } from '../services.js';
import { mergeDailyTries } from './merge-dailies.js';
import { mergeEntries } from './merge-entries.js';
import { moveSolves } from './merge-solves.js';
import { noteMerge, successorOf, type Merge } from './merged-players.js';
import { moveProgress } from './progress.js';

/** Merges `caller` into `other`, or else into whoever has absorbed them. Returns who they are from now on. */
export async function mergePlayers(
  services: Services,
  caller: CarriedIdentity,
  other = caller,
): Promise<CarriedIdentity> {
  const { db } = services.database;
  const [from, into] = [await successorOf(db, caller), await successorOf(db, other)];
  if (from.token !== into.token) await noteMerge(db, from, into);
  for (const token of new Set([caller.token, from.token])) {
    if (token !== into.token)
      await absorb(services, { fromId: playerIdOf(token), intoId: playerIdOf(into.token) });
  }
  return into;
}

/**
 * A room that was open during a merge, or a device that has yet to hear of it, still stores results under the
 * absorbed id. This moves them: one owner's, or everybody's.
 */
export async function absorbLateResults(services: Services, ownerId?: string): Promise<void> {
  const { db } = services.database;
  const absorbedId = sql.ref<string>('merged_players.player_id');
  const ownersSeat = db
    .selectFrom('solves as own')
    .select('seat')
    .where('own.race_id', '=', sql.ref<string>('solves.race_id'))
    // As an expression, it keeps the search on the race's few seats, and off the owner's whole history.
    .where(sql`own.player_id || ''`, '=', sql.ref<string>('into_player_id'));
  const solve = db
    .selectFrom('solves')
    .select('seat')
    .where('solves.player_id', '=', absorbedId)
    .where((eb) => eb.not(eb.exists(ownersSeat)));
  const hosted = db
    .selectFrom('hosted_rooms')
    .select('code')
    .where('hosted_rooms.player_id', '=', absorbedId);
  const merges = await db
    .selectFrom('merged_players')
    .select(['player_id as fromId', 'into_player_id as intoId'])
    .$if(ownerId !== undefined, (own) => own.where('into_player_id', '=', ownerId!))
    .where((eb) => eb.or([eb.exists(solve), eb.exists(hosted)]))
    .execute();
  for (const merge of merges) await absorb(services, merge);
}

async function absorb(services: Services, merge: Merge): Promise<void> {
  const { database, notices } = services;
  const { fromId, intoId } = merge;
  await database.db.transaction().execute(async (db) => {
    const players = await lockPlayers(db, [fromId, intoId]);
    await mergeVisibility(db, players.get(fromId)!, players.get(intoId)!);
    await moveProgress(db, merge);
    await moveKeyedRows(db, merge);
    await db.deleteFrom('device_links').where('player_id', '=', fromId).execute();
  });
  await mergeDailyTries(services, merge);
  await mergeEntries(services, merge);
  await notices.tell({ playerId: fromId }, { type: 'absorbed', playerId: fromId, into: intoId });
  await moveSolves(database, merge);
}

/** A bar on either holds. The owner's choice about the leaderboards stands, if they have made one. */
async function mergeVisibility(db: Kysely<Tables>, from: Player, into: Player): Promise<void> {
  const { listed, public_name } = into.listed || into.withdrawn_at_ms !== null ? into : from;
  const withdrawals = [from, into].flatMap(({ withdrawn_at_ms }) => withdrawn_at_ms ?? []);
  const withdrawn_at_ms = withdrawals.length > 0 ? Math.max(...withdrawals) : null;
  const barred = from.barred || into.barred;
  await writePlayer(db, { ...into, listed, public_name, barred, withdrawn_at_ms });
  await writePlayer(db, { ...from, listed: 0, public_name: null, barred });
}

/** Tables in which a player has one row at most for each value of a column, with that column. */
const KEYED_TABLES = [
  ['hosted_rooms', 'room_id'],
  ['event_hosts', 'event_code'],
  ['reports', 'name'],
] as const;

async function moveKeyedRows(db: Kysely<Tables>, { fromId, intoId }: Merge): Promise<void> {
  for (const [table, key] of KEYED_TABLES) {
    const own = db.selectFrom(table).select(key).where('player_id', '=', intoId);
    await db
      .updateTable(table)
      .set({ player_id: intoId })
      .where('player_id', '=', fromId)
      .where(key, 'not in', own)
      .execute();
    await db.deleteFrom(table).where('player_id', '=', fromId).execute();
  }
}
