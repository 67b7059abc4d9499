import { sql, type Kysely } from 'kysely';
import { required } from './columns.js';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  const index = (name: string, table: string, columns: string[]): ReturnType<typeof schema.createIndex> =>
    schema.createIndex(name).on(table).columns(columns);
  const isSet = (column: string): ReturnType<typeof sql<boolean>> => sql`${sql.ref(column)} is not null`;

  const statements = [
    schema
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
      .addColumn('racers', 'integer', required),
    index('races_of_room', 'races', ['room_id', 'started_at_ms']),

    schema
      .createTable('solves')
      .addColumn('race_id', 'text', required)
      .addColumn('seat', 'integer', required)
      .addColumn('id', 'text')
      .addColumn('player_id', 'text')
      .addColumn('name', 'text')
      .addColumn('started_at_ms', 'bigint', required)
      .addColumn('bot', 'integer', required)
      .addColumn('ghost', 'integer', required)
      .addColumn('moves', 'integer', required)
      .addColumn('time_ms', 'integer')
      .addColumn('lag_credit_ms', 'integer', required)
      .addColumn('place', 'integer', required)
      .addColumn('unranked', 'text')
      .addColumn('log', 'text', required)
      .addPrimaryKeyConstraint('solves_key', ['race_id', 'seat']),
    index('solves_by_id', 'solves', ['id']).unique().where(isSet('id')),
    index('solves_of_player', 'solves', ['player_id', 'started_at_ms', 'race_id']).where(isSet('player_id')),

    schema
      .createTable('players')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('public_name', 'text')
      .addColumn('listed', 'integer', required)
      .addColumn('barred', 'integer', required)
      .addColumn('erased_at_ms', 'bigint'),
    index('players_erased', 'players', ['erased_at_ms']).where(isSet('erased_at_ms')),

    schema
      .createTable('bests')
      .addColumn('player_id', 'text', required)
      .addColumn('category', 'text', required)
      .addColumn('listed_as', 'text')
      .addColumn('time_ms', 'integer')
      .addColumn('moves', 'integer')
      .addColumn('started_at_ms', 'bigint')
      .addColumn('solve_id', 'text')
      .addColumn('average_of_5_ms', 'integer')
      .addColumn('average_of_12_ms', 'integer')
      .addColumn('attempts', 'integer', required)
      .addColumn('recent', 'text', required)
      .addPrimaryKeyConstraint('bests_key', ['player_id', 'category']),
    index('leaderboards', 'bests', ['category', 'time_ms', 'started_at_ms']).where(isSet('listed_as')),

    schema
      .createTable('dailies')
      .addColumn('day', 'text', (column) => column.primaryKey())
      .addColumn('start', 'text', required),
    schema
      .createTable('daily_tries')
      .addColumn('day', 'text', required)
      .addColumn('player_id', 'text', required)
      .addColumn('code', 'text', required)
      .addColumn('room_id', 'text', required)
      .addPrimaryKeyConstraint('daily_tries_key', ['day', 'player_id']),

    schema
      .createTable('device_links')
      .addColumn('player_id', 'text', (column) => column.primaryKey())
      .addColumn('secret_hash', 'text', (column) => column.notNull().unique())
      .addColumn('sealed', 'text', required)
      .addColumn('expires_at_ms', 'bigint', required),
  ];
  for (const statement of statements) await statement.execute();
}
