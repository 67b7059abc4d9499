// Fills a database in bulk. Storing a million solves one race at a time would take longer than the benchmark.
import { sql, type Kysely } from 'kysely';
import type { Tables } from '../../server/database/tables.js';
import { evenLog } from '../records/recorded.js';

export const SEATS = 4;
const SOLVES_EACH = 20;
/** The veteran has a seat in one race of this many, so their history grows with the database. */
export const VETERAN_EVERY = 10;

/** Scatters numbers through an index, as random ids are. The modulus is prime, so no two meet. */
const [FACTOR, MODULUS] = [2_654_435_761, 4_294_967_311];
export const seededId = (number: number) => `id${(number * FACTOR) % MODULUS}`;
const idOf = (number: string) => sql.raw(`'id' || ((${number}) * ${FACTOR} % ${MODULUS})`);
const numbersBelow = (count: number) =>
  sql.raw(
    `with recursive numbers (n) as (select cast(0 as bigint) union all select n + 1 from numbers where n + 1 < ${count})`,
  );

/** Five-disk races of four people, who are all on that one leaderboard. */
export async function seed(db: Kysely<Tables>, solves: number, veteranId: string) {
  const race = `n / ${SEATS}`;
  const statements = [
    sql`${numbersBelow(solves / SEATS)}
      insert into races (id, room_id, kind, category, puzzle, winner, start, goal, fewest_moves, started_at_ms, interrupted, racers)
      select ${idOf('n')}, ${idOf('n / 3')}, 'race', 'tower-5', 'tower', 'fastest', 'AAAAA', 'CCCCC', 31, 1700000000000 + 60000 * n, 0, ${sql.lit(SEATS)}
      from numbers`,
    sql`${numbersBelow(solves)}
      insert into solves (race_id, seat, id, player_id, name, started_at_ms, bot, ghost, moves, time_ms, lag_credit_ms, place, log)
      select ${idOf(race)}, n % ${sql.lit(SEATS)}, ${idOf('n')},
        case when n % ${sql.lit(SEATS * VETERAN_EVERY)} = 0 then ${veteranId} else ${idOf(`n % ${solves / SOLVES_EACH}`)} end,
        'Quick Otter', 1700000000000 + 60000 * (${sql.raw(race)}), 0, 0, 31, 4000 + n * 7919 % 56003, 0,
        1 + n % ${sql.lit(SEATS)}, ${evenLog('AAAAA', 20_000)}
      from numbers`,
    sql`insert into bests (player_id, category, listed_as, time_ms, moves, started_at_ms, solve_id, attempts, recent, counted_until_ms)
      select player_id, 'tower-5', 'Quick Otter', min(time_ms), 31, min(started_at_ms), min(id), count(*),
        ${JSON.stringify(new Array(SOLVES_EACH).fill(20_000))}, max(started_at_ms)
      from solves where player_id is not null group by player_id`,
    sql`insert into players (id, public_name, listed, barred) select player_id, listed_as, 1, 0 from bests`,
  ];
  for (const statement of statements) await statement.execute(db);
}
