import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema.alterTable('bests').addColumn('uploaded_time_ms', 'integer').execute();
  await schema.alterTable('bests').addColumn('uploaded_solve_id', 'text').execute();
}
