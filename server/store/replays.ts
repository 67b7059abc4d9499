import type { Kysely } from 'kysely';
import type { RecordedPuzzle, RecordedSeat, Replay, Solve } from '../../shared/records/answers.js';
import { plainTimeOf } from '../../shared/records/unranked.js';
import type { Tables } from './tables.js';

type PuzzleRow = Pick<Tables['races'], 'puzzle' | 'day' | 'start' | 'started_at_ms'>;

export function puzzleOf({ puzzle, day, start, started_at_ms }: PuzzleRow): RecordedPuzzle {
  return { puzzle, disks: start.length, day, start, startedAtMs: started_at_ms };
}

function seatOf(row: Tables['solves'], viewerId: string | null): RecordedSeat {
  return {
    name: row.name,
    bot: row.bot === 1,
    ghost: row.ghost === 1,
    moves: row.moves,
    timeMs: row.time_ms,
    lagCreditMs: row.lag_credit_ms,
    place: row.place,
    unranked: row.unranked,
    log: row.log,
    you: viewerId !== null && row.player_id === viewerId,
  };
}

export async function readReplay(
  db: Kysely<Tables>,
  id: string,
  viewerId: string | null,
): Promise<Replay | null> {
  const rows = await db
    .selectFrom('solves')
    .innerJoin('races', 'races.id', 'race_id')
    .selectAll('solves')
    .select(['kind', 'winner', 'interrupted', 'puzzle', 'day', 'start'])
    .where('race_id', '=', id)
    .orderBy('seat')
    .execute();
  const [race] = rows;
  if (!race) return null;
  const { kind, winner, interrupted } = race;
  const seats = rows.map((row) => seatOf(row, viewerId));
  return { id, kind, winner, interrupted: interrupted === 1, ...puzzleOf(race), seats };
}

export async function readSolve(
  db: Kysely<Tables>,
  id: string,
  viewerId: string | null,
): Promise<Solve | null> {
  const row = await db
    .selectFrom('solves')
    .innerJoin('races', 'races.id', 'race_id')
    .leftJoin('players', 'players.id', 'player_id')
    .selectAll('solves')
    .select(['puzzle', 'day', 'start', 'public_name', 'barred'])
    .where('solves.id', '=', id)
    .executeTakeFirst();
  if (!row) return null;
  const seat = seatOf(row, viewerId);
  // A leaderboard leads here, and must not give away the real name that a classroom asked for.
  const name = row.barred === 1 ? null : (row.public_name ?? row.name);
  return {
    id,
    ...puzzleOf(row),
    seat: { ...seat, name, timeMs: plainTimeOf(seat), lagCreditMs: 0, place: null },
  };
}

export async function ownerOfSolve(
  db: Kysely<Tables>,
  id: string,
): Promise<{ playerId: string; name: string } | undefined> {
  return db
    .selectFrom('solves')
    .innerJoin('players', 'players.id', 'player_id')
    .select(({ fn }) => ['player_id as playerId', fn.coalesce('public_name', 'name').as('name')])
    .where('solves.id', '=', id)
    .$castTo<{ playerId: string; name: string }>()
    .executeTakeFirst();
}

/** A room's races from the first, read one at a time. Their seats are in order of place. */
export async function* readRoomResults(
  db: Kysely<Tables>,
  roomId: string,
): AsyncGenerator<RecordedPuzzle & { id: string; seats: RecordedSeat[] }> {
  for (let afterMs = 0; ;) {
    const race = await db
      .selectFrom('races')
      .selectAll()
      .where('room_id', '=', roomId)
      .where('started_at_ms', '>', afterMs)
      .orderBy('started_at_ms')
      .limit(1)
      .executeTakeFirst();
    if (!race) return;
    const rows = await db
      .selectFrom('solves')
      .selectAll()
      .where('race_id', '=', race.id)
      .orderBy('place')
      .orderBy('seat')
      .execute();
    yield { id: race.id, ...puzzleOf(race), seats: rows.map((row) => seatOf(row, null)) };
    afterMs = race.started_at_ms;
  }
}
