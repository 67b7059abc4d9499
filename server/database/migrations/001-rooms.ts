import { sql, type Kysely } from 'kysely';
import { required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('servers')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('url', 'text', required)
    .addColumn('secret', 'text', required)
    .addColumn('expires_at_ms', 'bigint', required)
    .execute();
  await schema
    .createTable('rooms')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('listing', 'text')
    .addColumn('server_id', 'text')
    .addColumn('epoch', 'integer', required)
    .addColumn('saved_at_ms', 'bigint', required)
    .addColumn('record', 'text', required)
    .execute();
  await schema
    .createIndex('rooms_listed')
    .on('rooms')
    .column('saved_at_ms')
    .where(sql.ref('listing'), 'is not', null)
    .execute();
  await schema
    .createTable('move_chunks')
    .addColumn('code', 'text', required)
    .addColumn('race_id', 'text', required)
    .addColumn('number', 'integer', required)
    .addColumn('logs', 'text', required)
    .addPrimaryKeyConstraint('move_chunks_key', ['code', 'race_id', 'number'])
    .execute();
  await schema
    .createTable('quick_races')
    .addColumn('disks', 'integer', (column) => column.primaryKey())
    .addColumn('code', 'text', required)
    .addColumn('taken', 'integer', required)
    .addColumn('closes_at_ms', 'bigint', required)
    .execute();
}
