import { sql, type Kysely } from 'kysely';
import { zeroByDefault } from './columns.js';

export async function up(db: Kysely<unknown>): Promise<void> {
  const { schema } = db;
  const addText = (table: string, column: string, text: string): { execute(): Promise<void> } =>
    schema.alterTable(table).addColumn(column, 'text', (added) => added.notNull().defaultTo(text));
  const statements = [
    addText('races', 'rules', 'classic'),
    addText('races', 'goal', ''),
    schema.alterTable('races').addColumn('blindfold', 'integer', zeroByDefault),
    schema.alterTable('races').addColumn('fewest_moves', 'integer', zeroByDefault),
    schema.alterTable('races').addColumn('match_id', 'text'),
    schema.alterTable('races').addColumn('round', 'integer'),
    schema.alterTable('races').addColumn('rounds', 'integer'),
    schema
      .createIndex('races_of_match')
      .on('races')
      .column('match_id')
      .where(sql.ref('match_id'), 'is not', null),
    schema.alterTable('solves').addColumn('start_delay_ms', 'integer', zeroByDefault),
    addText('dailies', 'rules', 'classic'),
    addText('dailies', 'puzzle', 'scramble'),
    addText('dailies', 'goal', ''),
    addText('quick_races', 'name', ''),
  ];
  for (const statement of statements) await statement.execute();
  for (const table of ['races', 'dailies']) {
    await sql`update ${sql.table(table)} set goal = substr('CCCCCCCCCCCC', 1, length(start))`.execute(db);
  }
  await fillFewestMoves(db);
}

/** Each start's length, disk by disk from the largest: one that is not where it must be takes 2^(disk - 1) moves. */
async function fillFewestMoves(db: Kysely<unknown>): Promise<void> {
  await sql`with recursive walk (start, rest, target, moves) as (
      select distinct start, start, cast('C' as text), 0 from races
      union all
      select start, substr(rest, 2),
        case when substr(rest, 1, 1) = target then target else replace(replace('ABC', target, ''), substr(rest, 1, 1), '') end,
        2 * moves + case when substr(rest, 1, 1) = target then 0 else 1 end
      from walk where rest <> ''
    )
    update races set fewest_moves = walked.moves from walk as walked where walked.start = races.start and walked.rest = ''`.execute(
    db,
  );
}
