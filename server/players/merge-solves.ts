import type { Kysely } from 'kysely';
import { DAY_MS } from '../../shared/records/day.js';
import type { Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { counts, markBestsForRecount } from '../records/bests.js';
import { lockPlayers } from '../records/players.js';
import { lockRaces, RACES_AT_A_TIME } from '../records/races.js';
import { eraseTallies, recountPlayers } from '../records/tallies.js';
import type { Merge } from './merged-players.js';

type Cursor = [startedAtMs: number, raceId: string];

/** Gives the owner the absorbed player's attempts. Their bests are counted afresh when they are next read. */
export async function moveSolves(database: Database, merge: Merge): Promise<void> {
  for (let after: Cursor | null = [-1, '']; after;) {
    const cursor: Cursor = after;
    after = await database.db.transaction().execute((db) => moveSome({ ...database, db }, merge, cursor));
  }
}

/** Returns where to go on, or null at the end. */
async function moveSome(database: Database, merge: Merge, after: Cursor): Promise<Cursor | null> {
  const { db } = database;
  const { fromId, intoId } = merge;
  await lockPlayers(db, [fromId, intoId]);
  for (const table of ['bests', 'stale_bests'] as const)
    await db.deleteFrom(table).where('player_id', '=', fromId).execute();
  await eraseTallies(db, fromId);
  const batch = await db
    .selectFrom('solves')
    .select(['started_at_ms', 'race_id'])
    .where('player_id', '=', fromId)
    .where((eb) => eb(eb.refTuple('started_at_ms', 'race_id'), '>', eb.tuple(...after)))
    .orderBy('started_at_ms')
    .orderBy('race_id')
    .limit(RACES_AT_A_TIME)
    .execute();
  const last = batch.at(-1);
  if (!last) return null;
  const raceIds = batch.map(({ race_id }) => race_id);
  await lockRaces(database, 'id', raceIds);
  const seats = await db
    .selectFrom('solves')
    .innerJoin('races', 'races.id', 'race_id')
    .select(['race_id', 'seat', 'solves.id', 'player_id', 'solves.started_at_ms'])
    .select(['moves', 'time_ms', 'unranked', 'category', 'kind', 'player'])
    .where('race_id', 'in', raceIds)
    .orderBy('removed')
    .orderBy('place')
    .orderBy('seat')
    .execute();
  const own = seats.filter(({ player_id }) => player_id === fromId || player_id === intoId);
  // A player has one attempt in a race. Where both had a seat, the worse one stays under the absorbed id.
  const better = new Map(own.toReversed().map((seat) => [seat.race_id, seat]));
  const ownerOf = (seat: (typeof own)[number]): string =>
    better.get(seat.race_id) === seat ? intoId : fromId;
  const moving = own.filter((seat) => seat.player_id !== ownerOf(seat));
  for (const player_id of [fromId, intoId]) {
    const keys = moving.filter((seat) => ownerOf(seat) === player_id);
    if (keys.length === 0) continue;
    await db
      .updateTable('solves')
      .set({ player_id })
      .where('race_id', 'in', raceIds)
      .where((eb) =>
        eb(
          eb.refTuple('race_id', 'seat'),
          'in',
          keys.map(({ race_id, seat }) => eb.tuple(race_id, seat)),
        ),
      )
      .execute();
  }
  await markBestsForRecount(db, intoId, moving.filter(counts));
  const hosted = seats.flatMap(({ player, player_id }) => (player !== null && player_id) || []);
  await recountPlayers(db, hosted.length > 0 ? [intoId, ...hosted.filter((id) => id !== fromId)] : []);
  for (const daily of moving.filter(({ kind }) => kind === 'daily')) await keepFirstDaily(db, intoId, daily);
  return [last.started_at_ms, last.race_id];
}

async function keepFirstDaily(
  db: Kysely<Tables>,
  playerId: string,
  { category, started_at_ms }: { category: string; started_at_ms: number },
): Promise<void> {
  const [, ...later] = await db
    .selectFrom('solves')
    .innerJoin('races', 'races.id', 'race_id')
    .select('room_id')
    .where('player_id', '=', playerId)
    .where((eb) => eb.between('solves.started_at_ms', started_at_ms - 2 * DAY_MS, started_at_ms + 2 * DAY_MS))
    .where('category', '=', category)
    .where('kind', '=', 'daily')
    .orderBy('solves.started_at_ms')
    .execute();
  for (const { room_id } of later) await unrankDaily(db, room_id);
}

/** A second try at a day's puzzle stays in the history, and counts for nothing. Its player's row must be locked. */
export async function unrankDaily(db: Kysely<Tables>, roomId: string): Promise<void> {
  const race = await db
    .selectFrom('races')
    .select(['id', 'category'])
    .where('room_id', '=', roomId)
    .executeTakeFirst();
  if (!race) return;
  const seats = await db
    .updateTable('solves')
    .set({ unranked: 'rehearsed' })
    .where('race_id', '=', race.id)
    .returning('player_id')
    .execute();
  for (const { player_id } of seats) if (player_id) await markBestsForRecount(db, player_id, [race]);
}
