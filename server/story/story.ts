// What a player's page tells of them. Nothing here reads more for a long history than for a short one.
import { sql, type Kysely } from 'kysely';
import type { Story } from '../../shared/api/story.js';
import { BUSY_DAY_TRIES, FRIEND_ROWS, MAX_SEATS } from '../../shared/protocol/limits.js';
import { ERASED_NAME } from '../../shared/protocol/name.js';
import { makeCategory, rankedCategories } from '../../shared/records/category.js';
import { faceSeed } from '../../shared/protocol/face-seed.js';
import type { Tables } from '../database/tables.js';
import { refreshBests } from '../records/bests.js';
import { readPlace } from '../records/leaderboards.js';
import { readTally } from './count.js';

export async function readStory(db: Kysely<Tables>, playerId: string): Promise<Story> {
  const { matches, matches_won } = await readTally(db, playerId);
  const [ranks, friends] = await Promise.all([readRanks(db, playerId), readFriends(db, playerId)]);
  return { matches, matchesWon: matches_won, ranks, friends };
}

async function readRanks(db: Kysely<Tables>, playerId: string): Promise<Story['ranks']> {
  const categories = new Map(rankedCategories().map((category) => [makeCategory(category), category]));
  const leaderboards = [...categories.keys()];
  await refreshBests(db, { playerId });
  await refreshBests(db, { leaderboards });
  const bests = await db
    .selectFrom('bests')
    .select(['category', 'time_ms'])
    .where('player_id', '=', playerId)
    .where('category', 'in', leaderboards)
    .where('time_ms', 'is not', null)
    .execute();
  return Promise.all(
    bests.map(async (best) => {
      const [category, timeMs] = [categories.get(best.category)!, best.time_ms!];
      const place = await readPlace(db, category, 'all', playerId, timeMs);
      return { rules: category.rules, disks: category.disks, timeMs, place };
    }),
  );
}

/** A friend has the name that the replay of their latest race together shows, and without one there is left out. */
async function readFriends(db: Kysely<Tables>, playerId: string): Promise<Story['friends']> {
  const closest = db
    .selectFrom('friends')
    .selectAll()
    .where('player_id', '=', playerId)
    .orderBy('races', 'desc')
    .orderBy('friend_id', 'desc')
    // A class whose teacher has deleted its results may be among them.
    .limit(FRIEND_ROWS + MAX_SEATS)
    .as('closest');
  const friends = db
    .selectFrom(closest)
    .select(['friend_id', 'races', 'wins', 'losses', 'last_race_id'])
    .select((eb) =>
      eb
        .selectFrom('solves')
        .innerJoin('races as race', 'race.id', 'race_id')
        .select('name')
        .whereRef('race_id', '=', 'last_race_id')
        // As an expression, so that no database looks for the race among all of theirs.
        .whereRef(sql`solves.player_id || ''`, '=', 'friend_id')
        .where('expelled', '=', 0)
        .where('names_hidden', '=', 0)
        .where('name', '<>', ERASED_NAME)
        .limit(1)
        .as('name'),
    )
    .as('named');
  const rows = await db
    .selectFrom(friends)
    .selectAll()
    .where('name', 'is not', null)
    .orderBy('races', 'desc')
    .orderBy('friend_id', 'desc')
    .limit(FRIEND_ROWS)
    .execute();
  return rows.map(({ friend_id, name, last_race_id, races, wins, losses }) => {
    return { name: name!, face: faceSeed(friend_id), races, wins, losses, raceId: last_race_id };
  });
}

/** How many tries began between each of `midnights` and the next. Each count stops early, and reads only an index. */
export async function countTriesByDay(
  db: Kysely<Tables>,
  playerId: string,
  midnights: number[],
): Promise<number[]> {
  // They are whole numbers, and as parameters they would take longer to compile than the query takes to run.
  const days = midnights.slice(1).map((endMs, day) => `(${day}, ${midnights[day]!}, ${endMs})`);
  const { rows } = await sql<{ tries: number }>`
    with days (day, start_ms, end_ms) as (values ${sql.raw(days.join())})
    select (
      select count(*) from (
        select 1 from solves
        where player_id = ${playerId} and started_at_ms >= start_ms and started_at_ms < end_ms
        limit ${sql.lit(BUSY_DAY_TRIES)}
      ) as counted
    ) as tries from days order by day`.execute(db);
  return rows.map(({ tries }) => tries);
}
