// An event's hosts and their keys. A key is worked out from its host's token, so the database holds only its hash.
import type { Kysely } from 'kysely';
import { createHmac, randomBytes } from 'node:crypto';
import type { HostedEvent } from '../../shared/api/events.js';
import { phaseAt } from '../../shared/events/schedule.js';
import { HOSTED_ROOM_ROWS, MAX_EVENT_HOSTS } from '../../shared/protocol/limits.js';
import { TOKEN_PATTERN } from '../../shared/protocol/messages.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { playerIdOf } from '../identity.js';
import type { Caller } from '../caller.js';
import type { Services } from '../services.js';
import { deleteEvent, lockEvent, readEvent, selectEvent, setColumns, type EventRecord } from './events.js';
import { readTryRooms } from './results.js';

const KEY_BYTES = 24;

export async function readHostIds(db: Kysely<Tables>, code: string): Promise<string[]> {
  const rows = await db
    .selectFrom('event_hosts')
    .select('player_id')
    .where('event_code', '=', code)
    .execute();
  return rows.map(({ player_id }) => player_id);
}

export async function checkHost(db: Kysely<Tables>, code: string, playerId: string | null): Promise<void> {
  if (playerId === null) throw new Refusal('bad_token');
  if (!(await readHostIds(db, code)).includes(playerId)) throw new Refusal('not_host');
}

export async function addHost(db: Kysely<Tables>, event_code: string, player_id: string): Promise<void> {
  await db.insertInto('event_hosts').values({ event_code, player_id }).execute();
}

/** The columns of an event for which no key works yet. */
export function withoutKeys(): Pick<Tables['events'], 'key_salt' | 'key_ids'> {
  return { key_salt: randomBytes(KEY_BYTES).toString('base64url'), key_ids: '[]' };
}

/** It has the form of a player's token, so that its holder can come into a try's room to watch. */
function deriveKey({ keySalt }: EventRecord, token: string): string {
  return createHmac('sha256', token).update(keySalt).digest().toString('base64url', 0, KEY_BYTES);
}

/** A host's key, which works from the first time that they are given it. */
export async function issueKey(services: Services, event: EventRecord, token: string): Promise<string> {
  const known = deriveKey(event, token);
  if (event.keyIds.includes(playerIdOf(known))) return known;
  const issued = await lockEvent(services.database, event.code, async (locked) => {
    // The link may have been replaced meanwhile.
    await checkHost(locked.db, event.code, playerIdOf(token));
    const key = deriveKey(locked.event, token);
    const keyIds = new Set([...locked.event.keyIds, playerIdOf(key)]);
    await setColumns(locked, { key_ids: JSON.stringify([...keyIds]) });
    return key;
  });
  // The event must open for its host even if a try cannot be saved just now.
  await admitKeys(services, event.code).catch((err: unknown) =>
    services.log.warn({ err }, 'cannot admit a host key to every try'),
  );
  return issued;
}

/** Lets the event's keys, and no others, watch the tries that are running. */
async function admitKeys({ database, notices }: Services, code: string): Promise<void> {
  const rooms = await readTryRooms(database.db, code);
  await notices.tell(rooms, { type: 'admitted', ids: (await readEvent(database, code))?.keyIds ?? [] });
}

export async function hostByKey(
  { database }: Services,
  { code }: EventRecord,
  caller: Caller,
  key: string,
): Promise<void> {
  const playerId = await caller.chargePlayer();
  await lockEvent(database, code, async ({ db, event }) => {
    const hostIds = await readHostIds(db, code);
    // Even by a link that has been replaced, which may be their bookmark.
    if (hostIds.includes(playerId)) return;
    if (!TOKEN_PATTERN.test(key) || !event.keyIds.includes(playerIdOf(key))) throw new Refusal('link_spent');
    if (Math.max(hostIds.length, event.keyIds.length) >= MAX_EVENT_HOSTS)
      throw new Refusal('event_full', 'This event has had as many hosts as it can. Replace its host link.');
    caller.chargeRows();
    await addHost(db, code, playerId);
  });
}

export async function stopHosting(
  { database }: Services,
  { code }: EventRecord,
  caller: Caller,
): Promise<void> {
  await lockEvent(database, code, async ({ db }) => {
    if ((await readHostIds(db, code)).length === 1)
      throw new Refusal('not_here', 'An event has to have a host.');
    await db
      .deleteFrom('event_hosts')
      .where('event_code', '=', code)
      .where('player_id', '=', caller.viewerId)
      .execute();
  });
}

/** Drops every other host, and every key. */
export async function replaceHostLink(
  services: Services,
  { code }: EventRecord,
  caller: Caller,
): Promise<void> {
  await lockEvent(services.database, code, async (locked) => {
    // Or two hosts who do this at once would drop each other.
    await checkHost(locked.db, code, caller.viewerId);
    await locked.db
      .deleteFrom('event_hosts')
      .where('event_code', '=', code)
      .where('player_id', '!=', caller.viewerId)
      .execute();
    await setColumns(locked, withoutKeys());
  });
  await admitKeys(services, code);
}

/** Drops a player from the hosts of all their events, and deletes those that have no other. */
export async function deleteHostedEvents(database: Database, playerId: string): Promise<void> {
  const { db } = database;
  const dropped = await db
    .deleteFrom('event_hosts')
    .where('player_id', '=', playerId)
    .returning('event_code')
    .execute();
  for (const code of dropped.map(({ event_code }) => event_code).sort()) {
    // Or two hosts who delete at once would each see the other still there.
    await selectEvent(database, code, { lock: true });
    if ((await readHostIds(db, code)).length === 0) await deleteEvent(db, code);
  }
}

/** The events that a player hosts, from the one that opens last. */
export async function readHostedEvents({ db, nowMs }: Database, playerId: string): Promise<HostedEvent[]> {
  const rows = await db
    .selectFrom('event_hosts')
    .innerJoin('events', 'code', 'event_code')
    .select(['code', 'title', 'preset', 'opens_at_ms as opensAtMs', 'closes_at_ms as closesAtMs'])
    .select((eb) => [
      nowMs.as('nowMs'),
      eb
        .selectFrom('event_entrants')
        .select(eb.fn.countAll<number>().as('count'))
        .whereRef('event_entrants.event_code', '=', 'events.code')
        .as('entrants'),
    ])
    .where('player_id', '=', playerId)
    .orderBy('opens_at_ms', 'desc')
    .limit(HOSTED_ROOM_ROWS)
    .execute();
  return rows.map((row) => {
    const { code, title, preset, entrants, opensAtMs } = row;
    return { code, title, preset, phase: phaseAt(row, row.nowMs), entrants: entrants!, opensAtMs };
  });
}
