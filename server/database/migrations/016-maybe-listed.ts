import { sql, type Kysely } from 'kysely';
import { zeroByDefault } from './columns.js';

/** Until 013, a room that closed left no word of whether it had been listed. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('races').addColumn('maybe_listed', 'integer', zeroByDefault).execute();
  const { rows } = await sql<{ timestamp: string }>`
    select "timestamp" from kysely_migration where name = '013-moderation'`.execute(db);
  await sql`
    update races set maybe_listed = 1
    where kind = 'race' and started_at_ms < ${Date.parse(rows[0]!.timestamp)}`.execute(db);
  for (const { record } of (await sql<{ record: string }>`select record from rooms`.execute(db)).rows) {
    const { id } = JSON.parse(record) as { id: string };
    await sql`update races set maybe_listed = 0 where room_id = ${id}`.execute(db);
  }
  await sql`
    update tallies set counted_until_ms = -1, uncounted = uncounted + 1
    where player_id in (select player_id from friends)`.execute(db);
}
