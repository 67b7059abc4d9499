import { sql, type CreateIndexBuilder, type CreateTableBuilder, type Kysely } from 'kysely';
import { required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const keyedBy = (table: string, key: string): CreateTableBuilder<string, string> =>
    schema.createTable(table).addColumn(key, 'text', (column) => column.primaryKey());
  const partOfEvent = (
    table: string,
    key: string,
    type: 'text' | 'integer',
  ): CreateTableBuilder<string, string> =>
    schema
      .createTable(table)
      .addColumn('event_code', 'text', required)
      .addColumn(key, type, required)
      .addPrimaryKeyConstraint(`${table}_key`, ['event_code', key]);
  const index = (table: string, ...columns: string[]): CreateIndexBuilder =>
    schema.createIndex(`${table}_by_${columns[0]!}`).on(table).columns(columns);

  const statements = [
    keyedBy('events', 'code')
      .addColumn('title', 'text', required)
      .addColumn('preset', 'text', required)
      .addColumn('puzzles', 'text', required)
      .addColumn('opens_at_ms', 'bigint', required)
      .addColumn('closes_at_ms', 'bigint')
      .addColumn('tries', 'integer')
      .addColumn('winner', 'text', required)
      .addColumn('revealed_at_ms', 'bigint')
      .addColumn('host_key', 'text', required)
      .addColumn('last_entrant', 'integer', required)
      .addColumn('final_code', 'text')
      .addColumn('final_room_id', 'text'),

    partOfEvent('event_hosts', 'player_id', 'text'),
    index('event_hosts', 'player_id'),

    partOfEvent('event_entrants', 'number', 'integer')
      .addColumn('name', 'text')
      .addColumn('renamed_at_ms', 'bigint')
      .addColumn('predictions', 'text', required),

    partOfEvent('event_players', 'player_id', 'text').addColumn('entrant', 'integer', required),
    index('event_players', 'player_id'),

    keyedBy('event_tries', 'room_id')
      .addColumn('event_code', 'text', required)
      .addColumn('entrant', 'integer', required)
      .addColumn('puzzle', 'integer', required)
      .addColumn('taken_at_ms', 'bigint', required)
      .addColumn('code', 'text')
      .addColumn('player_id', 'text'),
    index('event_tries', 'event_code', 'entrant'),
    ...['code', 'player_id'].map((column) =>
      index('event_tries', column).where(sql.ref(column), 'is not', null),
    ),

    keyedBy('try_progress', 'code')
      .addColumn('moves', 'integer', required)
      .addColumn('moves_needed', 'integer', required)
      .addColumn('moved_at_ms', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
