import type { Kysely } from 'kysely';
import type { RecordedPuzzle, RecordedSeat, Replay, Solve } from '../../shared/records/answers.js';
import type { Tables } from './tables.js';

type PuzzleRow = Pick<Tables['races'], 'puzzle' | 'day' | 'start' | 'started_at_ms'>;

export function puzzleOf({ puzzle, day, start, started_at_ms }: PuzzleRow): RecordedPuzzle {
  return { puzzle, disks: start.length, day, start, startedAtMs: started_at_ms };
}

/** All that `seatOf` needs, which leaves out the long log. */
export const SEAT_COLUMNS = [
  'player_id',
  'name',
  'bot',
  'ghost',
  'moves',
  'moves_needed',
  'time_ms',
  'lag_credit_ms',
  'place',
  'gave_up',
  'removed',
  'unranked',
] as const;

export function placeOf({
  place,
  gave_up,
  removed,
}: Pick<Tables['solves'], 'place' | 'gave_up' | 'removed'>): number | null {
  return gave_up || removed ? null : place;
}

export function seatOf(
  row: Pick<Tables['solves'], (typeof SEAT_COLUMNS)[number]>,
  viewerId: string | null,
): Omit<RecordedSeat, 'log'> {
  return {
    name: row.name,
    bot: row.bot === 1,
    ghost: row.ghost === 1,
    moves: row.moves,
    movesNeeded: row.moves_needed,
    timeMs: row.time_ms,
    lagCreditMs: row.lag_credit_ms,
    place: placeOf(row),
    gaveUp: row.gave_up === 1,
    removed: row.removed === 1,
    unranked: row.unranked,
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
    .select(['kind', 'winner', 'interrupted', 'names_hidden', 'puzzle', 'day', 'start'])
    .where('race_id', '=', id)
    .orderBy('seat')
    .execute();
  const [race] = rows;
  if (!race) return null;
  const { kind, winner, interrupted } = race;
  const seats = rows.map((row) => {
    const isHidden =
      row.player_id !== null && row.player_id !== viewerId && (row.removed || row.names_hidden);
    return { ...seatOf(row, viewerId), name: isHidden ? null : row.name, log: row.log };
  });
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
    .select(['puzzle', 'day', 'start', 'public_name', 'barred', 'withdrawn_at_ms'])
    .where('solves.id', '=', id)
    .executeTakeFirst();
  if (!row) return null;
  // A leaderboard leads here, or once did, and must not give away the real name that a classroom asked for.
  const wasListed = row.started_at_ms <= (row.withdrawn_at_ms ?? -Infinity);
  const name = row.barred === 1 ? null : (row.public_name ?? (wasListed ? null : row.name));
  const seat = { ...seatOf(row, viewerId), name, log: row.log, place: null, removed: false };
  return { id, ...puzzleOf(row), seat };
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
