// Results are appended here. Bests, leaderboards and exports are all derived from them.
import { sql, type Kysely } from 'kysely';
import { parsePosition } from '../../shared/notation/position.js';
import { AWAY_MS, BOT_RACE_KEPT_MS } from '../../shared/protocol/limits.js';
import { modeOf } from '../../shared/race/modes.js';
import { makeCategory } from '../../shared/records/category.js';
import { whyUnranked } from '../../shared/records/unranked.js';
import { fewestMoves, movesNeeded } from '../../shared/rules/distance.js';
import { parsePlainPuzzle } from '../../shared/rules/puzzle.js';
import type { Correction, RaceResult } from '../rooms/record.js';
import { systemRandom } from '../system.js';
import { markBestsStale } from './bests.js';
import { keepForHosts } from './hosted-rooms.js';
import { lockPlayers, type Players } from './players.js';
import { markUncounted, recountRoom } from './tallies.js';
import { flag, type Tables } from '../database/tables.js';

/** What is left of a seat's owner once they have deleted their history. */
export const NAMELESS = { id: null, player_id: null, name: null };

/** With 40 seats in each, their solves are within both databases' limits on a statement's parameters. */
const RESULTS_AT_A_TIME = 25;

/** Stores finished races. Storing one again, as a retry may, changes nothing. */
export async function insertResults(db: Kysely<Tables>, results: RaceResult[]): Promise<void> {
  for (let first = 0; first < results.length; first += RESULTS_AT_A_TIME)
    await insertSome(db, results.slice(first, first + RESULTS_AT_A_TIME));
}

async function insertSome(db: Kysely<Tables>, results: RaceResult[]): Promise<void> {
  const players = await lockPlayers(db, results.flatMap(playerIdsOf));
  const kept = [];
  for (const result of results) {
    const erased = await erasedSeats(db, result, players);
    if (erased.size === 0 || erased.size < playerIdsOf(result).length)
      kept.push({ result, erased, row: raceOf(result) });
  }
  if (kept.length === 0) return;
  const inserted = await db
    .insertInto('races')
    .values(kept.map(({ row }) => row))
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();

  const newIds = new Set(inserted.map(({ id }) => id));
  const byCategory = new Map<string, Tables['solves'][]>();
  for (const { result, erased, row } of kept) {
    if (!newIds.delete(row.id) || row.racers === 0) continue;
    const playerIds = playerIdsOf(result);
    const numbers = modeOf(result).hosted ? await numberPlayers(db, result, playerIds) : null;
    const solves = result.race.racers.map(({ personId }, seat) => ({
      ...solveOf(result, seat),
      player: numbers?.get(personId) ?? null,
      ...(erased.has(seat) && NAMELESS),
    }));
    byCategory.set(row.category, [...(byCategory.get(row.category) ?? []), ...solves]);
    if (playerIds.length > 0) await keepForHosts(db, result);
    if (numbers)
      await markUncounted(
        db,
        result.race,
        solves.flatMap(({ player_id }) => player_id ?? []),
      );
  }
  for (const [category, solves] of byCategory) {
    await db.insertInto('solves').values(solves).execute();
    await markBestsStale(db, category, solves);
  }
}

function playerIdsOf({ race }: RaceResult): string[] {
  return race.racers.flatMap(({ personId }) => personId ?? []);
}

function raceOf(result: RaceResult): Tables['races'] {
  const { roomId, day, race } = result;
  const { id, rules, puzzle, blindfold, winner, start, goal, round, racers } = race;
  return {
    id,
    room_id: roomId,
    kind: modeOf(result).kind,
    category: makeCategory({ ...race, disks: start.length, day }),
    day,
    rules,
    puzzle,
    blindfold: flag(blindfold),
    winner,
    start,
    goal,
    match_id: round?.matchId ?? null,
    round: round?.number ?? null,
    rounds: round?.rounds ?? null,
    fewest_moves: fewestMoves(parsePlainPuzzle(race)),
    started_at_ms: race.startsAtMs,
    interrupted: flag(race.interrupted),
    racers: racers.length,
    names_hidden: 0,
    among_strangers: flag(result.amongStrangers),
    maybe_listed: 0,
    expires_at_ms: playerIdsOf(result).length > 0 ? null : race.startsAtMs + BOT_RACE_KEPT_MS,
  };
}

export async function correctResults(
  db: Kysely<Tables>,
  roomId: string,
  correction: Correction,
): Promise<void> {
  if (correction.type !== 'renamed') await recountRoom(db, roomId);
  if (correction.type === 'published') {
    await db.updateTable('races').set({ among_strangers: 1 }).where('room_id', '=', roomId).execute();
    return;
  }
  if (correction.type !== 'removed') {
    await db
      .updateTable('solves')
      .set(correction.type === 'renamed' ? { name: correction.name } : { expelled: 1 })
      .where('race_id', 'in', db.selectFrom('races').select('id').where('room_id', '=', roomId))
      .where('player_id', '=', correction.playerId)
      .execute();
    return;
  }
  for (const [seat, place] of correction.places.entries()) {
    await db
      .updateTable('solves')
      .set({ place, removed: seat === correction.seat ? 1 : sql.ref('removed') })
      .where('race_id', '=', correction.raceId)
      .where('seat', '=', seat)
      .execute();
  }
}

/** Each person's number in the room. A newcomer gets the next, and keeps it whoever comes, goes or deletes. */
async function numberPlayers(
  db: Kysely<Tables>,
  { code, race }: RaceResult,
  playerIds: string[],
): Promise<Map<string | null, number>> {
  const known = await db
    .selectFrom('entrants')
    .select(['player_id', 'number'])
    .where('code', '=', code)
    .where('number', 'is not', null)
    .execute();
  const numbers = new Map<string | null, number>(known.map(({ player_id, number }) => [player_id, number!]));
  const last = known.reduce((highest, { number }) => Math.max(highest, number!), 0);
  const added = playerIds
    .filter((id) => !numbers.has(id))
    .map((player_id, index) => ({ code, player_id, race_id: race.id, number: last + index + 1 }));
  if (added.length === 0) return numbers;
  await db
    .insertInto('entrants')
    .values(added)
    .onConflict((conflict) =>
      conflict.columns(['code', 'player_id']).doUpdateSet({ number: sql.ref('excluded.number') }),
    )
    .execute();
  for (const { player_id, number } of added) numbers.set(player_id, number);
  return numbers;
}

/** Whoever deleted their history during this race meant it too, as did one who only left a seat behind. */
async function erasedSeats(db: Kysely<Tables>, result: RaceResult, players: Players): Promise<Set<number>> {
  const { code, race } = result;
  const { seats: sitters, countdownMs } = modeOf(result);
  // A shared room enters someone who left it up to a minute before.
  const leftFromMs = sitters === 'anyone' ? race.startsAtMs - countdownMs - AWAY_MS : Infinity;
  if (playerIdsOf(result).every((id) => players.get(id)!.erased_at_ms === null)) return new Set();
  const duringRace = await db
    .selectFrom('entrants')
    .select('player_id')
    .where('code', '=', code)
    .where('erased_race_id', '=', race.id)
    .execute();
  const seats = race.racers.flatMap(({ personId, moves }, seat) => {
    const leftSeatBehind = moves === 0 && (players.get(personId)?.erased_at_ms ?? -Infinity) >= leftFromMs;
    return leftSeatBehind || duringRace.some(({ player_id }) => player_id === personId) ? seat : [];
  });
  return new Set(seats);
}

function solveOf(result: RaceResult, seat: number): Omit<Tables['solves'], 'player'> {
  const { race, logs } = result;
  const racer = race.racers[seat]!;
  return {
    race_id: race.id,
    seat,
    id: racer.personId !== null && racer.timeMs !== null ? systemRandom.id() : null,
    player_id: racer.personId,
    name: racer.name,
    started_at_ms: race.startsAtMs,
    bot: flag(racer.bot),
    ghost: 0,
    moves: racer.moves,
    moves_needed: movesNeeded(parsePlainPuzzle(race), parsePosition(racer.board, race.rules)),
    start_delay_ms: racer.startDelayMs,
    time_ms: racer.timeMs,
    lag_credit_ms: racer.lagCreditMs,
    place: racer.place ?? race.racers.length,
    gave_up: flag(racer.gaveUp),
    removed: flag(racer.removed),
    expelled: flag(racer.removed),
    unranked: whyUnranked(racer, result),
    log: logs[seat] ?? '',
  };
}
