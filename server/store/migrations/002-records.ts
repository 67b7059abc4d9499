import type { Kysely } from 'kysely';
import { required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('races')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('room_id', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('day', 'text')
    .addColumn('puzzle', 'text', required)
    .addColumn('winner', 'text', required)
    .addColumn('start', 'text', required)
    .addColumn('started_at_ms', 'bigint', required)
    .addColumn('interrupted', 'integer', required)
    .execute();
  await schema
    .createTable('solves')
    .addColumn('race_id', 'text', required)
    .addColumn('seat', 'integer', required)
    .addColumn('player_id', 'text')
    .addColumn('name', 'text', required)
    .addColumn('bot', 'integer', required)
    .addColumn('moves', 'integer', required)
    .addColumn('time_ms', 'integer')
    .addColumn('lag_credit_ms', 'integer', required)
    .addColumn('place', 'integer', required)
    .addColumn('hinted', 'integer', required)
    .addColumn('log', 'text', required)
    .addPrimaryKeyConstraint('solves_key', ['race_id', 'seat'])
    .execute();
}
