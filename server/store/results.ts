import type { Kysely } from 'kysely';
import { countdownMs } from '../../shared/protocol/limits.js';
import { makeCategory } from '../../shared/records/category.js';
import { whyUnranked } from '../../shared/records/unranked.js';
import type { RaceResult } from '../rooms/record.js';
import { systemRandom } from '../system.js';
import { updateBests } from './bests.js';
import { lockPlayers } from './players.js';
import { flag, type Tables } from './tables.js';

/** Stores a finished race, in five statements at most. Storing it again, as a retry may, changes nothing. */
export async function insertResult(db: Kysely<Tables>, result: RaceResult): Promise<void> {
  const { roomId, kind, day, race } = result;
  const { id, puzzle, winner, start, racers } = race;
  const personIds = racers.flatMap(({ personId }) => personId ?? []);
  const players = await lockPlayers(db, personIds);
  const solves = racers.map((racer, seat) => {
    // Whoever deleted their history during this race meant it too, as did one who only left a seat behind.
    const erasedAtMs = players.get(racer.personId)?.erased_at_ms ?? null;
    const isErased =
      erasedAtMs !== null && (racer.moves === 0 || erasedAtMs >= race.startsAtMs - countdownMs(kind));
    return { ...solveOf(result, seat), ...(isErased && NAMELESS) };
  });
  if (personIds.length > 0 && solves.every(({ player_id }) => player_id === null)) return;

  const inserted = await db
    .insertInto('races')
    .values({
      id,
      room_id: roomId,
      kind,
      day,
      puzzle,
      winner,
      start,
      started_at_ms: race.startsAtMs,
      interrupted: flag(race.interrupted),
      racers: racers.length,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted || racers.length === 0) return;

  await db.insertInto('solves').values(solves).execute();
  await updateBests(db, makeCategory({ puzzle, disks: start.length, day }), solves, players);
}

/** What is left of a seat's owner once they have deleted their history. */
export const NAMELESS = { id: null, player_id: null, name: null };

function solveOf({ race, day, logs }: RaceResult, seat: number): Tables['solves'] {
  const racer = race.racers[seat]!;
  return {
    race_id: race.id,
    seat,
    id: racer.personId !== null && racer.timeMs !== null ? systemRandom.id() : null,
    player_id: racer.personId,
    // A ghost's own name belongs to its player, who may delete it.
    name: racer.ghost ? 'Ghost' : racer.name,
    started_at_ms: race.startsAtMs,
    bot: flag(racer.bot),
    ghost: flag(racer.ghost),
    moves: racer.moves,
    time_ms: racer.timeMs,
    lag_credit_ms: racer.lagCreditMs,
    place: racer.place ?? race.racers.length,
    unranked: whyUnranked(racer, race, day),
    log: logs[seat] ?? '',
  };
}
