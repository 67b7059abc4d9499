import { sql, type Kysely } from 'kysely';
import { LEADERBOARD_ROWS, TREND_ATTEMPTS } from '../../shared/protocol/limits.js';
import type { Bests, LeaderboardEntry } from '../../shared/records/answers.js';
import { averageOf, type Times } from '../../shared/records/averages.js';
import { makeCategory, type Category } from '../../shared/records/category.js';
import { isFair, plainTimeOf } from '../../shared/records/unranked.js';
import { shownName, type Players } from './players.js';
import type { Tables } from './tables.js';

type Summary = Omit<Tables['bests'], 'player_id' | 'category' | 'listed_as'>;

const NO_ATTEMPTS: Summary = {
  time_ms: null,
  moves: null,
  started_at_ms: null,
  solve_id: null,
  average_of_5_ms: null,
  average_of_12_ms: null,
  attempts: 0,
  recent: '[]',
};
const REPLACE_SUMMARY = Object.fromEntries(
  Object.keys(NO_ATTEMPTS).map((column) => [column, sql.ref(`excluded.${column}`)]),
);

/** Counts a race's fair attempts towards bests. A seat that never moved made none. `players` must be locked. */
export async function updateBests(
  db: Kysely<Tables>,
  category: string,
  solves: Tables['solves'][],
  players: Players,
): Promise<void> {
  const fair = new Map(
    solves.flatMap((solve) =>
      solve.player_id && solve.moves > 0 && isFair(solve.unranked) ? [[solve.player_id, solve]] : [],
    ),
  );
  if (fair.size === 0) return;
  const earlier = await db
    .selectFrom('bests')
    .selectAll()
    .where('player_id', 'in', [...fair.keys()])
    .where('category', '=', category)
    .execute();
  const rows = [...fair].map(([playerId, solve]) => ({
    ...addAttempt(earlier.find((row) => row.player_id === playerId) ?? NO_ATTEMPTS, solve),
    player_id: playerId,
    category,
    listed_as: shownName(players.get(playerId)!),
  }));
  await db
    .insertInto('bests')
    .values(rows)
    .onConflict((conflict) => conflict.columns(['player_id', 'category']).doUpdateSet(REPLACE_SUMMARY))
    .execute();
}

function addAttempt(before: Summary, solve: Tables['solves']): Summary {
  const timeMs = plainTimeOf({ timeMs: solve.time_ms, lagCreditMs: solve.lag_credit_ms });
  const recent = [...(JSON.parse(before.recent) as Times), timeMs].slice(-TREND_ATTEMPTS);
  const { id, moves, started_at_ms } = solve;
  return {
    ...before,
    ...(better(before.time_ms, timeMs) !== before.time_ms && {
      time_ms: timeMs,
      moves,
      started_at_ms,
      solve_id: id,
    }),
    average_of_5_ms: better(before.average_of_5_ms, averageOf(5, recent)),
    average_of_12_ms: better(before.average_of_12_ms, averageOf(12, recent)),
    attempts: before.attempts + 1,
    recent: JSON.stringify(recent),
  };
}

function better(oneMs: number | null, otherMs: number | null): number | null {
  return (otherMs ?? Infinity) < (oneMs ?? Infinity) ? otherMs : oneMs;
}

/** A player's bests in those of `categories` that they have tried. */
export async function readBests(
  db: Kysely<Tables>,
  playerId: string,
  categories: Category[],
): Promise<Bests[]> {
  const rows = await db
    .selectFrom('bests')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('category', 'in', categories.map(makeCategory))
    .execute();
  return categories.flatMap(({ puzzle, disks, day }) => {
    const row = rows.find(({ category }) => category === makeCategory({ puzzle, disks, day }));
    if (!row) return [];
    return {
      puzzle,
      disks,
      day,
      attempts: row.attempts,
      timeMs: row.time_ms,
      solveId: row.solve_id,
      averageOf5Ms: row.average_of_5_ms,
      averageOf12Ms: row.average_of_12_ms,
      recent: JSON.parse(row.recent) as Times,
    };
  });
}

/** The fastest listed players, and after them the viewer if they are listed further down. */
export async function readLeaderboard(
  db: Kysely<Tables>,
  category: Category,
  viewerId: string | null,
): Promise<LeaderboardEntry[]> {
  const listed = db
    .selectFrom('bests')
    .select(['player_id', 'listed_as', 'time_ms', 'moves', 'started_at_ms', 'solve_id'])
    .where('category', '=', makeCategory(category))
    .where('listed_as', 'is not', null)
    .where('time_ms', 'is not', null);
  const top = await listed.orderBy('time_ms').orderBy('started_at_ms').limit(LEADERBOARD_ROWS).execute();
  const isBelow =
    viewerId !== null && top.length === LEADERBOARD_ROWS && !top.some((row) => row.player_id === viewerId);
  const own = isBelow ? await listed.where('player_id', '=', viewerId).execute() : [];
  return [...top, ...own].map((row) => ({
    place: top.findIndex(({ time_ms }) => time_ms === row.time_ms) + 1 || null,
    name: row.listed_as!,
    timeMs: row.time_ms!,
    moves: row.moves!,
    startedAtMs: row.started_at_ms!,
    solveId: row.solve_id,
    you: row.player_id === viewerId,
  }));
}
