// An event as it is stored, and the lock under which it changes.
import type { Kysely } from 'kysely';
import type { EventPhase, EventSettings } from '../../shared/api/events.js';
import type { TaskId } from '../../shared/code/tasks.js';
import { phaseAt } from '../../shared/events/schedule.js';
import type { EventChange } from '../../shared/api/events.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { PlainPuzzle, PuzzleChoice } from '../../shared/rules/puzzle.js';
import { batched, shared } from '../database/batches.js';
import type { Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';

export interface DrawnPuzzle extends PuzzleChoice, PlainPuzzle {
  fewestMoves: number;
}

export interface DrawnTask {
  id: TaskId;
  seed: number;
}

/** An event with its secrets, as it stood at `nowMs` by the database's clock. */
export interface EventRecord extends Omit<EventSettings, 'tasks'> {
  code: string;
  puzzles: DrawnPuzzle[];
  tasks: DrawnTask[];
  phase: EventPhase;
  nowMs: number;
  revealed: boolean;
  /** The highest number that an entrant has had. */
  lastEntrant: number;
  keySalt: string;
  /** The public ids of its host keys, which may watch any try. */
  keyIds: string[];
  final: { code: string; roomId: string } | null;
}

export function choiceOf({ rules, puzzle, disks, blindfold }: PuzzleChoice): PuzzleChoice {
  return { rules, puzzle, disks, blindfold };
}

export function puzzleAt({ puzzles }: EventRecord, index: number): DrawnPuzzle {
  const puzzle = puzzles[index];
  if (!puzzle)
    throw new Refusal(
      'malformed',
      `puzzle: Expected ${puzzles.length > 0 ? `0 to ${puzzles.length - 1}` : 'none'}.`,
    );
  return puzzle;
}

/** Nothing can be begun before an event opens, or after it closes. */
export function whyNotOpen({ phase }: EventRecord): Refusal | null {
  return phase === 'open' ? null : new Refusal(phase === 'closed' ? 'event_closed' : 'event_not_open');
}

/** An event that nothing else can change until `db`, a transaction, is over. */
export interface LockedEvent {
  db: Kysely<Tables>;
  event: EventRecord;
}

export const readEvent = shared((database: Database, code: string) => selectEvent(database, code));

/** With `lock`, `db` must be a transaction. */
export async function selectEvent(
  { db, nowMs, lockRows }: Database,
  code: string,
  { lock = false } = {},
): Promise<EventRecord | null> {
  const row = await db
    .selectFrom('events')
    .selectAll()
    .select(nowMs.as('nowMs'))
    .where('code', '=', code)
    .$if(lock, (query) => query.modifyEnd(lockRows))
    .executeTakeFirst();
  if (!row) return null;
  const schedule = { opensAtMs: row.opens_at_ms, closesAtMs: row.closes_at_ms };
  return {
    code,
    title: row.title,
    preset: row.preset,
    puzzles: JSON.parse(row.puzzles) as DrawnPuzzle[],
    tasks: JSON.parse(row.tasks) as DrawnTask[],
    ...schedule,
    tries: row.tries,
    winner: row.winner,
    phase: phaseAt(schedule, row.nowMs),
    nowMs: row.nowMs,
    revealed: row.revealed_at_ms !== null,
    lastEntrant: row.last_entrant,
    keySalt: row.key_salt,
    keyIds: JSON.parse(row.key_ids) as string[],
    final: row.final_code === null ? null : { code: row.final_code, roomId: row.final_room_id! },
  };
}

/** The last change to each event that this process has waiting. */
const lastChanges = new Map<string, Promise<unknown>>();

/**
 * Changes to one event take turns, so that no limit can be passed by asking twice at once. They wait here rather
 * than for the row's lock, or a contest's opening rush would hold every connection that the rooms' saves need.
 */
export function lockEvent<Result>(
  database: Database,
  code: string,
  change: (locked: LockedEvent) => Promise<Result>,
): Promise<Result> {
  const apply = (): Promise<Result> =>
    database.db.transaction().execute(async (db) => {
      const event = await selectEvent({ ...database, db }, code, { lock: true });
      if (!event) throw new Refusal('not_found');
      return change({ db, event });
    });
  const turn = (lastChanges.get(code) ?? Promise.resolve()).then(apply, apply);
  lastChanges.set(code, turn);
  return turn.finally(() => lastChanges.get(code) === turn && lastChanges.delete(code));
}

/** For a change that a whole school asks for at once. Those who wait together share one turn at the lock. */
export function inOneTurn<Services extends { database: Database }, Wish, Result>(
  change: (locked: LockedEvent, wishes: Wish[], services: Services) => Promise<(Result | Refusal)[]>,
): (services: Services, code: string, wish: Wish) => Promise<Result> {
  return batched<Services, string, Wish, Result>((services, code, wishes) =>
    lockEvent(services.database, code, (locked) => change(locked, wishes, services)),
  );
}

export async function setColumns(
  { db, event }: LockedEvent,
  columns: Partial<Tables['events']>,
): Promise<void> {
  await db.updateTable('events').set(columns).where('code', '=', event.code).execute();
}

/** What `change` leaves out stays as it is. */
export async function changeEvent(locked: LockedEvent, change: EventChange): Promise<void> {
  const { event } = locked;
  const { opensAtMs = event.opensAtMs, closesAtMs = event.closesAtMs, revealed } = change;
  const opens_at_ms = opensAtMs === 'now' ? event.nowMs : opensAtMs;
  // Closing twice must not make the solves in between count.
  const closes_at_ms =
    closesAtMs === 'now' ? Math.min(event.nowMs, event.closesAtMs ?? Infinity) : closesAtMs;
  // An event can be called off before it opens, and then still be renamed.
  const isRescheduled = change.opensAtMs !== undefined || typeof change.closesAtMs === 'number';
  if (isRescheduled && opens_at_ms >= (closes_at_ms ?? Infinity))
    throw new Refusal('malformed', 'closesAtMs: An event has to close after it opens.');
  const { title, tries, winner } = change;
  const reveal = revealed === undefined ? {} : { revealed_at_ms: revealed ? event.nowMs : null };
  await setColumns(locked, { title, tries, winner, opens_at_ms, closes_at_ms, ...reveal });
}

/** A final is kept as its host's room, under the labels that the contest gave. */
async function deleteFinal(db: Kysely<Tables>, roomId: string): Promise<void> {
  await db.deleteFrom('hosted_rooms').where('room_id', '=', roomId).execute();
  await db.updateTable('races').set({ names_hidden: 1 }).where('room_id', '=', roomId).execute();
}

/** Each entrant keeps their own solves. Those of players who have deleted their history expire. */
export async function deleteEvent(db: Kysely<Tables>, code: string): Promise<void> {
  const nameless = db
    .selectFrom('event_tries')
    .innerJoin('races', 'races.room_id', 'event_tries.room_id')
    .innerJoin('solves', 'race_id', 'races.id')
    .select('races.id')
    .where('event_code', '=', code)
    .where('solves.player_id', 'is', null);
  const deleted = await db
    .deleteFrom('events')
    .where('code', '=', code)
    .returning('final_room_id')
    .executeTakeFirst();
  if (deleted?.final_room_id) await deleteFinal(db, deleted.final_room_id);
  await db.updateTable('races').set({ expires_at_ms: 0 }).where('id', 'in', nameless).execute();
  for (const table of [
    'event_hosts',
    'event_entrants',
    'event_players',
    'event_tries',
    'event_tasks',
  ] as const)
    await db.deleteFrom(table).where('event_code', '=', code).execute();
}
