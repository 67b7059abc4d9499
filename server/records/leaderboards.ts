import type { Kysely } from 'kysely';
import { LEADERBOARD_ROWS } from '../../shared/protocol/limits.js';
import type { LeaderboardEntry } from '../../shared/records/answers.js';
import { makeCategory, type Category } from '../../shared/records/category.js';
import { refreshBests } from './bests.js';
import type { Tables } from '../database/tables.js';

/** The fastest listed players, and after them the viewer if they are listed further down. */
export async function readLeaderboard(
  db: Kysely<Tables>,
  category: Category,
  viewerId: string | null,
): Promise<LeaderboardEntry[]> {
  await refreshBests(db, { leaderboard: makeCategory(category) });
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
