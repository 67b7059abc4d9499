import type { Kysely, SelectQueryBuilder } from 'kysely';
import type { Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';

/** Few enough that the saves of running rooms get their turn in between. */
export const RACES_AT_A_TIME = 200;

/** No other transaction can change these races until this one is over. The order is the same everywhere. */
export async function lockRaces(
  { db, lockRows }: Database,
  by: 'id' | 'room_id',
  values: string[],
): Promise<void> {
  await db
    .selectFrom('races')
    .select('id')
    .where(by, 'in', values)
    .orderBy('id')
    .modifyEnd(lockRows)
    .execute();
}

export async function deleteRaces(
  db: Kysely<Tables>,
  ids: SelectQueryBuilder<Tables, 'races', { id: string }>,
): Promise<number> {
  const deleted = await db.deleteFrom('races').where('id', 'in', ids).returning('id').execute();
  const raceIds = deleted.map(({ id }) => id);
  if (raceIds.length > 0) await db.deleteFrom('solves').where('race_id', 'in', raceIds).execute();
  return raceIds.length;
}
