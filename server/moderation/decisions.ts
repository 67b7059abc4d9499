// What the operator can do, from /admin or the command line. Each is one change to the database, and has its opposite.
import type { Kysely } from 'kysely';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Database } from '../database/database.js';
import { flag, type Tables } from '../database/tables.js';
import { changeVisibility } from '../records/players.js';
import { takenCodes } from '../store/room-store.js';

export function setHidden({ db, nowMs }: Database, name: string, isHidden: boolean): Promise<void> {
  return db.transaction().execute(async (db) => {
    await db.deleteFrom('hidden_names').where('name', '=', name).execute();
    if (isHidden)
      await db
        .insertInto('hidden_names')
        .values({ name, hidden_at_ms: nowMs })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    await db
      .updateTable('reports')
      .set({ settled: 1 })
      .where('settled', '=', 0)
      .where('name', '=', name)
      .execute();
  });
}

export async function setClosed({ db, nowMs }: Database, code: string, isClosed: boolean): Promise<void> {
  if (!(await takenCodes(db, [code])).has(code)) throw new Refusal('unknown_room');
  if (!isClosed) {
    await db.deleteFrom('closures').where('code', '=', code).execute();
    return;
  }
  await db
    .insertInto('closures')
    .values({ code, closed_at_ms: nowMs })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function setBarred({ db }: Database, playerId: string, isBarred: boolean): Promise<void> {
  return changeVisibility(db, playerId, { barred: flag(isBarred) });
}

/** Names are not unique, so a player is picked by a solve, to which each leaderboard row links. Takes a link or an id. */
export function ownerOfSolve(
  db: Kysely<Tables>,
  link: string,
): Promise<{ id: string; name: string; barred: number } | undefined> {
  return db
    .selectFrom('solves')
    .innerJoin('players', 'players.id', 'player_id')
    .select(({ fn }) => ['players.id', 'barred', fn.coalesce('public_name', 'name').$notNull().as('name')])
    .where('solves.id', '=', /(?:solve\/|ghost=)([\w-]+)/.exec(link)?.[1] ?? link.trim())
    .executeTakeFirst();
}
