import type { Kysely } from 'kysely';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Visibility } from '../../shared/api/players.js';
import type { Tables } from '../database/tables.js';
import { readShownName } from './shown-names.js';

export type Player = Tables['players'];
export type Players = Map<string | null, Player>;

/** Each player's row, made if need be, which no other transaction can change until this one is over. */
export async function lockPlayers(db: Kysely<Tables>, ids: string[]): Promise<Players> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .insertInto('players')
    // In one order everywhere, so that two races with the same people do not wait for each other.
    .values([...new Set(ids)].sort().map((id) => ({ id, listed: 0, barred: 0 })))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((eb) => ({ barred: eb.ref('players.barred') })),
    )
    .returningAll()
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

/** The name that the leaderboards show, or null when they leave the player out. */
export function listedName({ public_name, listed, barred }: Player): string | null {
  return listed && !barred ? public_name : null;
}

/** A player is told the name that others really see, and a `viewerId` what they see themselves. */
export async function readVisibility(
  db: Kysely<Tables>,
  playerId: string,
  viewerId: string | null = null,
): Promise<Visibility> {
  const player = await db.selectFrom('players').selectAll().where('id', '=', playerId).executeTakeFirst();
  const name = player ? listedName(player) : null;
  const listedAs = name === null ? null : (await readShownName(db, playerId, name, viewerId)).name;
  return { listedAs, barred: player?.barred === 1 };
}

/** Puts a player on the leaderboards, with every best that they have or will set, or takes them off. */
export function changeVisibility(
  database: Kysely<Tables>,
  playerId: string,
  change: Partial<Pick<Player, 'public_name' | 'listed' | 'barred' | 'withdrawn_at_ms'>>,
): Promise<void> {
  return database.transaction().execute(async (db) => {
    const player = { ...(await lockPlayers(db, [playerId])).get(playerId)!, ...change };
    if (player.barred && change.listed) throw new Refusal('barred');
    await writePlayer(db, player);
  });
}

/** Their bests carry the name that the leaderboards show, so both change together. The row must be locked. */
export async function writePlayer(db: Kysely<Tables>, player: Player): Promise<void> {
  const { id, ...columns } = player;
  await db.updateTable('players').set(columns).where('id', '=', id).execute();
  await db
    .updateTable('bests')
    .set({ listed_as: listedName(player) })
    .where('player_id', '=', id)
    .execute();
}

/** Takes a player off the leaderboards, and forgets the name that they had there. */
export async function withdraw(db: Kysely<Tables>, playerId: string, nowMs: number): Promise<void> {
  const player = await db
    .selectFrom('players')
    .select('listed')
    .where('id', '=', playerId)
    .executeTakeFirst();
  if (player?.listed)
    await changeVisibility(db, playerId, { listed: 0, public_name: null, withdrawn_at_ms: nowMs });
}
