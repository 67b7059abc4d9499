import { sql, type Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createIndex('bests_of_day')
    .on('bests')
    .columns(['category', 'player_id', 'time_ms'])
    .where(sql<boolean>`category like 'daily-%'`)
    .execute();
  await schema
    .createIndex('solves_interrupted')
    .on('solves')
    .column('player_id')
    .where(sql<boolean>`unranked = 'interrupted'`)
    .execute();
}
