import { sql, type Kysely } from 'kysely';
import { parsePosition } from '../../../shared/notation/position.js';
import { makeTimedMoves, parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import { Board } from '../../../shared/rules/board.js';
import { movesToTower } from '../../../shared/rules/classic/placements.js';
import { required, zeroByDefault } from './columns.js';

type Row = Record<string, string | number | null>;
type Db = Kysely<Record<string, Row>>;

const ROWS_AT_A_TIME = 1000;
const DAY_MS = 86_400_000;
const COUNTDOWN_MS = 3000;

export async function up(db: Db): Promise<void> {
  await changeTables(db);
  await fillNewColumns(db);
  await retimeSolves(db);
  await indexOpenRooms(db);
}

async function changeTables({ schema }: Db): Promise<void> {
  const alter = (table: string): ReturnType<typeof schema.alterTable> => schema.alterTable(table);
  const statements = [
    alter('races').addColumn('category', 'text', (column) => column.notNull().defaultTo('')),
    alter('races').addColumn('names_hidden', 'integer', zeroByDefault),
    alter('races').addColumn('expires_at_ms', 'bigint'),
    schema
      .createIndex('races_expiring')
      .on('races')
      .column('expires_at_ms')
      .where(sql.ref('expires_at_ms'), 'is not', null),
    alter('solves').addColumn('moves_needed', 'integer', zeroByDefault),
    alter('solves').addColumn('gave_up', 'integer', zeroByDefault),
    alter('solves').addColumn('removed', 'integer', zeroByDefault),
    alter('players').addColumn('withdrawn_at_ms', 'bigint'),
    alter('bests').addColumn('counted_until_ms', 'bigint', zeroByDefault),
    schema
      .createTable('stale_bests')
      .addColumn('player_id', 'text', required)
      .addColumn('category', 'text', required)
      .addColumn('since_ms', 'bigint', required)
      .addPrimaryKeyConstraint('stale_bests_key', ['player_id', 'category']),
    schema
      .createTable('entrants')
      .addColumn('code', 'text', required)
      .addColumn('player_id', 'text', required)
      .addColumn('race_id', 'text', required)
      .addColumn('erased_race_id', 'text')
      .addPrimaryKeyConstraint('entrants_key', ['code', 'player_id']),
    schema.createIndex('entrants_by_player').on('entrants').column('player_id'),
    schema
      .createTable('hosted_rooms')
      .addColumn('player_id', 'text', required)
      .addColumn('room_id', 'text', required)
      .addColumn('code', 'text', required)
      .addColumn('started_at_ms', 'bigint', required)
      .addPrimaryKeyConstraint('hosted_rooms_key', ['player_id', 'room_id']),
    schema.createIndex('hosts_of_room').on('hosted_rooms').column('room_id'),
  ];
  for (const statement of statements) await statement.execute();
}

async function fillNewColumns(db: Db): Promise<void> {
  const nowMs = Date.now();
  const statements = [
    sql`update races set category = coalesce('daily-' || day, puzzle || '-' || length(start))`,
    sql`update races set expires_at_ms = ${nowMs + DAY_MS}
      where not exists (select 1 from solves where race_id = races.id and (player_id is not null or bot = 0))`,
    sql`update players set withdrawn_at_ms = ${nowMs}, public_name = null where listed = 0 and public_name is not null`,
    // Bests went by a solve's arrival. They are worked out again, from the times that settled places.
    sql`insert into stale_bests select player_id, category, 0 from bests`,
  ];
  for (const statement of statements) await statement.execute(db);
}

/** A log went by the moves' arrival, so it ended later than its solve's time. */
async function retimeSolves(db: Db): Promise<void> {
  for (let after: Row = { race_id: '', seat: 0 }; ;) {
    const rows = await db
      .selectFrom('solves')
      .innerJoin('races', 'races.id', 'race_id')
      .selectAll('solves')
      .select('start')
      .where(sql<boolean>`(race_id, seat) > (${after.race_id}, ${after.seat})`)
      .where(sql<boolean>`(lag_credit_ms > 0 or time_ms is null)`)
      .orderBy('race_id')
      .orderBy('seat')
      .limit(ROWS_AT_A_TIME)
      .$castTo<Row & { start: string; log: string; lag_credit_ms: number }>()
      .execute();
    if (rows.length === 0) return;
    const retimed = rows.map(({ start, ...row }) => {
      const moves = parseTimedMoves(row.log);
      const board = new Board(parsePosition(start));
      for (const { move } of moves) board.play(move);
      const log = makeTimedMoves(
        moves.map(({ move, atMs }) => ({ move, atMs: Math.max(0, atMs - row.lag_credit_ms) })),
      );
      return { ...row, log, moves_needed: Number(movesToTower(board.position())) };
    });
    await db
      .insertInto('solves')
      .values(retimed)
      .onConflict((conflict) =>
        conflict
          .columns(['race_id', 'seat'])
          .doUpdateSet({ log: sql.ref('excluded.log'), moves_needed: sql.ref('excluded.moves_needed') }),
      )
      .execute();
    after = rows.at(-1)!;
  }
}

interface OpenRoom {
  id: string;
  makerId: string | null;
  state: {
    code: string;
    kind: string;
    race: { id: string; startsAtMs: number; racers: { personId: string | null }[] } | null;
  };
}

/** Of a closed room, nothing says who hosted it. */
async function indexOpenRooms(db: Db): Promise<void> {
  for (const { record } of await db.selectFrom('rooms').select('record').execute()) {
    const { id, makerId, state } = JSON.parse(record as string) as OpenRoom;
    const { code, race } = state;
    if (!race) continue;
    for (const playerId of race.racers.flatMap(({ personId }) => personId ?? [])) {
      await sql`insert into entrants values (${code}, ${playerId}, ${race.id}, (select cast(${race.id} as text)
        from players where id = ${playerId} and erased_at_ms >= ${race.startsAtMs - COUNTDOWN_MS}))`.execute(
        db,
      );
    }
    if (state.kind !== 'race' || makerId === null) continue;
    await sql`insert into hosted_rooms select ${makerId}, room_id, ${code}, min(started_at_ms)
      from races where room_id = ${id} group by room_id`.execute(db);
  }
}
