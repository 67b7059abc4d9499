// Bests and averages are derived from results. A new result only marks them stale, so no save waits on them.
import { sql, type Kysely } from 'kysely';
import type { Bests } from '../../shared/api/players.js';
import { TREND_ATTEMPTS } from '../../shared/protocol/limits.js';
import { averageOf, type Times } from '../../shared/records/averages.js';
import { makeCategory, type Category } from '../../shared/records/category.js';
import { weekStartMs } from '../../shared/records/day.js';
import { isFair } from '../../shared/records/unranked.js';
import { lockPlayers, listedName } from './players.js';
import { BATCH_SIZE } from '../database/batches.js';
import type { Tables } from '../database/tables.js';

type Summary = Omit<Tables['bests'], 'player_id' | 'category' | 'listed_as'>;
type StaleMark = Tables['stale_bests'];
type Counted = Pick<Tables['solves'], 'id' | 'moves' | 'time_ms' | 'started_at_ms' | 'unranked'>;

const KEY = ['player_id', 'category'] as const;
const NO_ATTEMPTS: Summary = {
  time_ms: null,
  moves: null,
  started_at_ms: null,
  solve_id: null,
  week_time_ms: null,
  week_moves: null,
  week_started_at_ms: null,
  week_solve_id: null,
  uploaded_time_ms: null,
  uploaded_solve_id: null,
  first_time_ms: null,
  first_started_at_ms: null,
  average_of_5_ms: null,
  average_of_12_ms: null,
  attempts: 0,
  recent: '[]',
  counted_until_ms: -1,
};
const REPLACED = Object.fromEntries(
  [...Object.keys(NO_ATTEMPTS), 'listed_as'].map((column) => [column, sql.ref(`excluded.${column}`)]),
);
/** Few enough that the saves of running rooms get their turn in between. */
const PLAYERS_AT_A_TIME = 20;

/** A seat that never moved made no attempt. */
export function counts({ moves, unranked }: Counted): boolean {
  return moves > 0 && isFair(unranked);
}

export function markBestsStale(
  db: Kysely<Tables>,
  category: string,
  solves: Tables['solves'][],
): Promise<void> {
  const marks = solves
    .filter(counts)
    .flatMap(({ player_id, started_at_ms }) =>
      player_id ? { player_id, category, since_ms: started_at_ms } : [],
    );
  // PostgreSQL refuses a statement that changes one row twice.
  return markStale(db, earliestOfEachPlayer(marks));
}

/** For when a player's past attempts in these categories have changed. */
export function markBestsForRecount(
  db: Kysely<Tables>,
  player_id: string,
  changed: { category: string }[],
): Promise<void> {
  const categories = new Set(changed.map(({ category }) => category));
  return markStale(
    db,
    Array.from(categories, (category) => ({ player_id, category, since_ms: 0 })),
  );
}

async function markStale(db: Kysely<Tables>, marks: StaleMark[]): Promise<void> {
  if (marks.length === 0) return;
  await db
    .insertInto('stale_bests')
    .values(marks)
    .onConflict((conflict) =>
      conflict
        .columns(KEY)
        .doUpdateSet({ since_ms: sql.ref('excluded.since_ms') })
        .whereRef('excluded.since_ms', '<', 'stale_bests.since_ms'),
    )
    .execute();
}

function earliestOfEachPlayer(marks: StaleMark[]): StaleMark[] {
  const latestFirst = marks.toSorted((one, other) => other.since_ms - one.since_ms);
  return [...new Map(latestFirst.map((mark) => [mark.player_id, mark])).values()];
}

/** Brings stale bests up to date: one player's, those on some leaderboards, or all. */
export async function refreshBests(
  database: Kysely<Tables>,
  only: { playerId?: string; leaderboards?: string[] } = {},
): Promise<void> {
  let stale = database.selectFrom('stale_bests').select('player_id').limit(PLAYERS_AT_A_TIME);
  if (only.playerId) stale = stale.where('player_id', '=', only.playerId);
  if (only.leaderboards) {
    stale = stale
      .where('category', 'in', only.leaderboards)
      // As a join, SQLite would go through every player to find the few who are stale.
      .where((eb) => eb.selectFrom('players').select('listed').whereRef('id', '=', 'player_id'), '=', 1);
  }
  for (let rows = await stale.execute(); rows.length > 0;) {
    const playerIds = rows.map(({ player_id }) => player_id);
    await database.transaction().execute((db) => recount(db, playerIds));
    rows = rows.length < PLAYERS_AT_A_TIME ? [] : await stale.execute();
  }
}

/** In the same few statements for one player or for a crowd. */
async function recount(db: Kysely<Tables>, playerIds: string[]): Promise<void> {
  const players = await lockPlayers(db, playerIds);
  const known = await db
    .selectFrom('stale_bests as stale')
    .innerJoin('bests', (join) =>
      join.onRef('bests.player_id', '=', 'stale.player_id').onRef('bests.category', '=', 'stale.category'),
    )
    .selectAll('bests')
    .where('stale.player_id', 'in', playerIds)
    .execute();
  const marks = await db
    .deleteFrom('stale_bests')
    .where('player_id', 'in', playerIds)
    .returningAll()
    .execute();

  const summaries = new Map(known.map((row) => [nameOf(row), row]));
  const starts = marks.map((mark) => {
    const summary = summaries.get(nameOf(mark)) ?? NO_ATTEMPTS;
    // Attempts count in the order in which they began, so one that ends late means counting afresh.
    return mark.since_ms > summary.counted_until_ms
      ? { ...mark, summary }
      : { ...mark, since_ms: 0, summary: NO_ATTEMPTS };
  });
  const added = await readAttempts(db, starts);
  const rows = starts.map((start) => ({
    ...addAttempts(start.summary, added.get(nameOf(start))!),
    player_id: start.player_id,
    category: start.category,
    listed_as: listedName(players.get(start.player_id)!),
  }));
  for (let first = 0; first < rows.length; first += BATCH_SIZE) {
    await db
      .insertInto('bests')
      .values(rows.slice(first, first + BATCH_SIZE))
      .onConflict((conflict) => conflict.columns(KEY).doUpdateSet(REPLACED))
      .execute();
  }
}

/** The attempts that each of these bests lacks, by its name. */
async function readAttempts(db: Kysely<Tables>, stale: StaleMark[]): Promise<Map<string, Counted[]>> {
  const attempts = new Map(stale.map((mark) => [nameOf(mark), [] as Counted[]]));
  if (stale.length === 0) return attempts;
  const sinceMs = new Map(stale.map((mark) => [nameOf(mark), mark.since_ms]));
  const solves = await db
    .selectFrom('solves')
    .innerJoin('races', 'races.id', 'race_id')
    .select(['player_id', 'category', 'solves.id', 'moves', 'time_ms', 'solves.started_at_ms', 'unranked'])
    // As values, the bounds lead into the index. From a join, both databases would read each whole history.
    .where((eb) =>
      eb.or(
        earliestOfEachPlayer(stale).map(({ player_id, since_ms }) =>
          eb('player_id', '=', player_id).and('solves.started_at_ms', '>=', since_ms),
        ),
      ),
    )
    .where('category', 'in', [...new Set(stale.map(({ category }) => category))])
    .orderBy('solves.started_at_ms')
    .orderBy('race_id')
    .$narrowType<{ player_id: string }>()
    .execute();
  for (const solve of solves.filter(counts))
    if (solve.started_at_ms >= (sinceMs.get(nameOf(solve)) ?? Infinity))
      attempts.get(nameOf(solve))!.push(solve);
  return attempts;
}

function nameOf({ player_id, category }: Pick<Tables['bests'], (typeof KEY)[number]>): string {
  return `${player_id} ${category}`;
}

function addAttempts(before: Summary, solves: Counted[]): Summary {
  const summary = { ...before };
  const times = [...(JSON.parse(before.recent) as Times)];
  for (const { id, moves, time_ms, started_at_ms, unranked } of solves) {
    times.push(time_ms);
    if (summary.first_time_ms === null && time_ms !== null)
      Object.assign(summary, { first_time_ms: time_ms, first_started_at_ms: started_at_ms });
    if (unranked === 'self_timed') {
      if (beats(time_ms, summary.uploaded_time_ms))
        Object.assign(summary, { uploaded_time_ms: time_ms, uploaded_solve_id: id });
    } else {
      const isSameWeek = (summary.week_started_at_ms ?? -Infinity) >= weekStartMs(started_at_ms);
      if (beats(time_ms, summary.time_ms))
        Object.assign(summary, { time_ms, moves, started_at_ms, solve_id: id });
      if (beats(time_ms, isSameWeek ? summary.week_time_ms : null))
        Object.assign(summary, {
          week_time_ms: time_ms,
          week_moves: moves,
          week_started_at_ms: started_at_ms,
          week_solve_id: id,
        });
    }
    summary.average_of_5_ms = better(summary.average_of_5_ms, averageOf(5, times));
    summary.average_of_12_ms = better(summary.average_of_12_ms, averageOf(12, times));
    summary.attempts++;
    summary.counted_until_ms = started_at_ms;
  }
  return { ...summary, recent: JSON.stringify(times.slice(-TREND_ATTEMPTS)) };
}

function beats(oneMs: number | null, otherMs: number | null): boolean {
  return (oneMs ?? Infinity) < (otherMs ?? Infinity);
}

function better(oneMs: number | null, otherMs: number | null): number | null {
  return beats(otherMs, oneMs) ? otherMs : oneMs;
}

/** A player's bests in those of `categories` that they have tried. */
export async function readBests(
  db: Kysely<Tables>,
  playerId: string,
  categories: Category[],
): Promise<Bests[]> {
  await refreshBests(db, { playerId });
  const found = await db
    .selectFrom('bests')
    .selectAll()
    .where('player_id', '=', playerId)
    .where('category', 'in', categories.map(makeCategory))
    .execute();
  const rows = new Map(found.map((row) => [row.category, row]));
  return categories.flatMap(({ rules, puzzle, disks, blindfold, day }) => {
    const category = { rules, puzzle, disks, blindfold, day };
    const row = rows.get(makeCategory(category));
    if (!row) return [];
    return {
      ...category,
      attempts: row.attempts,
      timeMs: better(row.time_ms, row.uploaded_time_ms),
      solveId: beats(row.uploaded_time_ms, row.time_ms) ? row.uploaded_solve_id : row.solve_id,
      firstSolve:
        row.first_time_ms === null
          ? null
          : { timeMs: row.first_time_ms, startedAtMs: row.first_started_at_ms! },
      averageOf5Ms: row.average_of_5_ms,
      averageOf12Ms: row.average_of_12_ms,
      recent: JSON.parse(row.recent) as Times,
    };
  });
}
