import { sql, type Kysely, type SelectQueryBuilder } from 'kysely';
import { faceSeed } from '../../shared/protocol/face-seed.js';
import { LEADERBOARD_ROWS } from '../../shared/protocol/limits.js';
import type { FilledLeaderboard, LeaderboardEntry } from '../../shared/api/leaderboards.js';
import type { Attempt, OwnResult } from '../../shared/api/players.js';
import {
  makeCategory,
  PERIODS,
  rankedCategories,
  type Category,
  type Period,
} from '../../shared/records/category.js';
import { weekStartMs } from '../../shared/records/day.js';
import type { Tables } from '../database/tables.js';
import { refreshBests } from './bests.js';
import { readShownNames } from './shown-names.js';

const COLUMNS = {
  all: { time: 'time_ms', moves: 'moves', start: 'started_at_ms', solve: 'solve_id' },
  week: { time: 'week_time_ms', moves: 'week_moves', start: 'week_started_at_ms', solve: 'week_solve_id' },
} as const;

function entrants(
  db: Kysely<Tables>,
  category: Category,
  period: Period,
): SelectQueryBuilder<Tables, 'bests', object> {
  const listed = db
    .selectFrom('bests')
    .where('category', '=', makeCategory(category))
    .where('listed_as', 'is not', null);
  return period === 'week'
    ? listed.where('week_started_at_ms', '>=', weekStartMs(Date.now()))
    : listed.where('time_ms', 'is not', null);
}

/** The fastest listed players, and after them the viewer if they are listed further down. */
export async function readLeaderboard(
  db: Kysely<Tables>,
  category: Category,
  viewerId: string | null,
  period: Period = 'all',
): Promise<LeaderboardEntry[]> {
  await refreshBests(db, { leaderboards: [makeCategory(category)] });
  const { time, moves, start, solve } = COLUMNS[period];
  const listed = entrants(db, category, period).select(['player_id', 'listed_as', time, moves, start, solve]);
  const top = await listed.orderBy(time).orderBy(start).limit(LEADERBOARD_ROWS).execute();
  const isBelow =
    viewerId !== null && top.length === LEADERBOARD_ROWS && !top.some((row) => row.player_id === viewerId);
  const own = isBelow ? await listed.where('player_id', '=', viewerId).execute() : [];
  const rows = [...top, ...own];
  const show = await readShownNames(
    db,
    rows.map(({ listed_as }) => listed_as!),
    viewerId,
  );
  return rows.map((row) => ({
    place: top.findIndex((other) => other[time] === row[time]) + 1 || null,
    ...show(row.player_id, row.listed_as!),
    face: faceSeed(row.player_id),
    timeMs: row[time]!,
    moves: row[moves]!,
    startedAtMs: row[start]!,
    solveId: row[solve],
    you: row.player_id === viewerId,
  }));
}

/** Where a player's time stands among everyone else's bests, whether or not they are listed. Refresh those first. */
export async function readPlace(
  db: Kysely<Tables>,
  category: Category,
  period: Period,
  playerId: string,
  timeMs: number,
): Promise<number> {
  const faster = entrants(db, category, period)
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(COLUMNS[period].time, '<', timeMs);
  // The index has no player, so leaving one out of the first count would mean a look at every row.
  const { all, own } = await db
    .selectNoFrom([faster.as('all'), faster.where('player_id', '=', playerId).as('own')])
    .executeTakeFirstOrThrow();
  return all! - own! + 1;
}

export async function readRank(
  db: Kysely<Tables>,
  playerId: string,
  attempt: Attempt,
): Promise<OwnResult['rank']> {
  if (attempt.unranked !== null) return { week: null, all: null };
  await refreshBests(db, { leaderboards: [makeCategory(attempt)] });
  const placeIn = (period: Period): Promise<number> =>
    readPlace(db, attempt, period, playerId, attempt.timeMs!);
  const hasWeek = attempt.day === null && attempt.startedAtMs >= weekStartMs(Date.now());
  return { week: hasWeek ? await placeIn('week') : null, all: await placeIn('all') };
}

export async function readFilledLeaderboards(db: Kysely<Tables>): Promise<FilledLeaderboard[]> {
  const categories = rankedCategories();
  await refreshBests(db, { leaderboards: categories.map(makeCategory) });
  const boards = categories.flatMap((category) => PERIODS.map((period) => ({ category, period })));
  const filled = await db
    .selectNoFrom((eb) =>
      boards.map(({ category, period }, index) =>
        eb.exists(entrants(db, category, period).select(sql`1`.as('one'))).as(`board${index}`),
      ),
    )
    .executeTakeFirstOrThrow();
  return boards.flatMap(({ category: { rules, disks }, period }, index) =>
    filled[`board${index}`] ? { rules, disks, period } : [],
  );
}
