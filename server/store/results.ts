import type { Kysely } from 'kysely';
import type { RaceResult } from '../rooms/record.js';
import { flag, type Tables } from './tables.js';

/** Stores a finished race. Storing it again, as a retry may, changes nothing. */
export async function insertResult(
  db: Kysely<Tables>,
  { roomId, kind, day, race, logs }: RaceResult,
): Promise<void> {
  const { id, puzzle, winner, start } = race;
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
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted) return;
  const solves = race.racers.map((racer, seat) => ({
    race_id: id,
    seat,
    player_id: racer.personId,
    // A ghost's own name belongs to its player, who may delete it.
    name: racer.ghost ? 'Ghost' : racer.name,
    bot: flag(racer.bot),
    moves: racer.moves,
    time_ms: racer.timeMs,
    lag_credit_ms: racer.lagCreditMs,
    place: racer.place!,
    hinted: flag(racer.hinted),
    log: logs[seat]!,
  }));
  await db.insertInto('solves').values(solves).execute();
}
