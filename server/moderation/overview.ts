// All that the operator's page lists. It comes from the database, so every copy of the server gives the same.
import { sql, type Expression, type Kysely, type SqlBool } from 'kysely';
import type {
  NamedPlayer,
  OpenEvent,
  OpenRoom,
  Overview,
  ReportedName,
} from '../../shared/api/moderation.js';
import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { ADMIN_ROWS } from '../../shared/protocol/limits.js';
import { parseRoomCode } from '../../shared/protocol/room-code.js';
import type { Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { parseStoredRoom } from '../rooms/stored-room.js';
import { ownerOfSolve } from './decisions.js';

/** `find` reaches what the lists are too short for. */
export async function readOverview(database: Database, typed: string): Promise<Overview> {
  const { db } = database;
  const find = typed.trim() || null;
  const code = find && (parseRoomCode(/\/[re]\/(\w+)/.exec(find)?.[1] ?? find) ?? '');
  const barred = await db
    .selectFrom('players')
    .selectAll()
    .where('barred', '=', sql.lit(1))
    .orderBy('id')
    .execute();
  const hidden = await db
    .selectFrom('hidden_names')
    .select('name')
    .$if(find !== null, (one) => one.where(contains('name', find!)))
    .orderBy('hidden_at_ms', 'desc')
    .limit(ADMIN_ROWS)
    .execute();
  return {
    reports: await readReports(db, find),
    rooms: await readRooms(db, code, new Set(barred.map(({ id }) => id))),
    events: await readEvents(database, code),
    hiddenNames: hidden.map(({ name }) => name),
    barred: find === null ? barred.slice(0, ADMIN_ROWS).map(namedPlayerOf) : [],
    found: find === null ? null : await findPlayers(db, find),
  };
}

/** Both sides are lowered by the database, which may know the case of no letters but ASCII's. */
function contains(column: 'name' | 'public_name', text: string): Expression<SqlBool> {
  return sql`lower(${sql.ref(column)}) like lower(${`%${text.replace(/[%_!]/g, '!$&')}%`}) escape '!'`;
}

function namedPlayerOf({ id, public_name, barred }: Tables['players']): NamedPlayer {
  return { id, name: public_name ?? friendlyName(id), barred: barred === 1 };
}

async function readHolders(db: Kysely<Tables>, names: string[]): Promise<NamedPlayer[]> {
  if (names.length === 0) return [];
  const holders = db.selectFrom('players').selectAll().where('public_name', 'in', names).orderBy('id');
  return (await holders.limit(ADMIN_ROWS * names.length).execute()).map(namedPlayerOf);
}

async function findPlayers(db: Kysely<Tables>, find: string): Promise<NamedPlayer[]> {
  const owner = await ownerOfSolve(db, find);
  if (owner) return [{ ...owner, barred: owner.barred === 1 }];
  const rows = await db
    .selectFrom('players')
    .selectAll()
    .where('public_name', 'is not', null)
    .where(contains('public_name', find))
    // The whole name first, however many longer ones hold it.
    .orderBy(sql`length(public_name)`)
    .orderBy('id')
    .limit(ADMIN_ROWS)
    .execute();
  return rows.map(namedPlayerOf);
}

async function readReports(db: Kysely<Tables>, find: string | null): Promise<ReportedName[]> {
  const rows = await db
    .selectFrom('reports')
    .select(({ fn }) => [
      'name',
      fn.countAll<number>().as('reports'),
      fn.max('reported_at_ms').as('reportedAtMs'),
    ])
    .where('settled', '=', 0)
    .$if(find !== null, (one) => one.where(contains('name', find!)))
    .groupBy('name')
    .orderBy('reports', 'desc')
    .orderBy('reportedAtMs', 'desc')
    .limit(ADMIN_ROWS)
    .execute();
  const holders = await readHolders(
    db,
    rows.map(({ name }) => name),
  );
  return rows.map((row) => ({ ...row, players: holders.filter(({ name }) => name === row.name) }));
}

/** Leaves out the rooms of one player's try, in which nobody can meet anyone. */
async function readRooms(
  db: Kysely<Tables>,
  code: string | null,
  barredIds: Set<string>,
): Promise<OpenRoom[]> {
  const tries = db
    .selectFrom('daily_tries')
    .select('code')
    .unionAll(
      db.selectFrom('event_tries').select('code').where('code', 'is not', null).$castTo<{ code: string }>(),
    );
  const rows = await db
    .selectFrom('rooms')
    .leftJoin('closures', 'closures.code', 'rooms.code')
    .select(['record', 'closed_at_ms'])
    .where((eb) => (code === null ? eb('rooms.code', 'not in', tries) : eb('rooms.code', '=', code)))
    .orderBy(sql`closed_at_ms is null`)
    .orderBy(sql`listing is null`)
    .orderBy('saved_at_ms', 'desc')
    .limit(ADMIN_ROWS)
    .execute();
  return rows.map(({ record, closed_at_ms }) => {
    const { code, isPublic, race, people, hostId } = parseStoredRoom(record).state;
    return {
      code,
      isPublic,
      racing: race?.over === false,
      closed: closed_at_ms !== null,
      people: people
        .toSorted((one, other) => Number(other.id === hostId) - Number(one.id === hostId))
        .map(({ id, name }) => ({ id, name, barred: barredIds.has(id) })),
    };
  });
}

async function readEvents({ db, nowMs }: Database, code: string | null): Promise<OpenEvent[]> {
  const rows = await db
    .selectFrom('events')
    .leftJoin('closures', 'closures.code', 'events.code')
    .select((eb) => [
      'events.code',
      'title',
      'preset',
      'closed_at_ms',
      eb
        .selectFrom('event_entrants')
        .select(({ fn }) => fn.countAll<number>().as('entrants'))
        .whereRef('event_code', '=', 'events.code')
        .as('entrants'),
    ])
    .where((eb) =>
      code === null
        ? eb.or([
            eb('closes_at_ms', 'is', null),
            eb('closes_at_ms', '>', nowMs),
            eb('closed_at_ms', 'is not', null),
          ])
        : eb('events.code', '=', code),
    )
    .orderBy(sql`closed_at_ms is null`)
    .orderBy('opens_at_ms', 'desc')
    .limit(ADMIN_ROWS)
    .execute();
  return rows.map(({ closed_at_ms, entrants, ...event }) => ({
    ...event,
    entrants: entrants!,
    closed: closed_at_ms !== null,
  }));
}
