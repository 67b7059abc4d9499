// A contest's final: a match with a seat for each of its best entrants.
import type { EventView, FinalResult } from '../../shared/api/events.js';
import { freeLabel, labelKey } from '../../shared/events/labels.js';
import { PRESETS } from '../../shared/events/presets.js';
import { FINALISTS, MAX_SEATS } from '../../shared/protocol/limits.js';
import { ERASED_NAME } from '../../shared/protocol/name.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Tables } from '../database/tables.js';
import type { Caller } from '../caller.js';
import { readMatch } from '../records/matches.js';
import { recountRoom } from '../records/tallies.js';
import type { RoomPlan } from '../rooms/new-room.js';
import type { Notice } from '../rooms/notices.js';
import type { RoomRecord } from '../rooms/record.js';
import type { Services } from '../services.js';
import { readPlayerIds, type Player } from './entrants.js';
import { choiceOf, lockEvent, setColumns, type EventRecord, type LockedEvent } from './events.js';
import { readGrid } from './results.js';
import { aliasesOf, openRooms, type Maker } from './rooms.js';

const FINAL_ROUNDS = 3;
const PODIUM_PLACES = 3;

export async function readFinal(
  services: Services,
  event: EventRecord,
): Promise<Pick<EventView, 'finalCode' | 'finalResult'>> {
  const finalResult = await readResult(services, event);
  const room = finalResult ? null : await readRoom(services, event);
  return { finalCode: room?.state.code ?? null, finalResult };
}

/** The first match that is played to its end decides. A rematch is for fun. */
async function readResult(
  { database: { db } }: Services,
  { final }: EventRecord,
): Promise<FinalResult | null> {
  if (!final) return null;
  const lastRound = await db
    .selectFrom('races')
    .select('match_id')
    .where('room_id', '=', final.roomId)
    .whereRef('round', '=', 'rounds')
    .orderBy('started_at_ms')
    .limit(1)
    .executeTakeFirst();
  const match = lastRound && (await readMatch(db, lastRound.match_id!, null));
  if (!match) return null;
  const podium = match.standings.flatMap(({ place, name, points }) =>
    place !== null && place <= PODIUM_PLACES ? { place, name: name || null, points } : [],
  );
  return { matchId: match.id, podium };
}

async function readRoom({ roomStore }: Services, { final }: EventRecord): Promise<RoomRecord | null> {
  const room = final && (await roomStore.read(final.code));
  // A closed room's code may have gone to another.
  return room && room.id === final.roomId ? room : null;
}

/** Opens a match on the first puzzle's kind, unless one is open. */
export async function openFinal(
  services: Services,
  event: EventRecord,
  caller: Caller,
  host: Maker,
): Promise<{ code: string }> {
  if (!PRESETS[event.preset].isPublic) throw new Refusal('not_here', 'Only a contest has a final.');
  const { finalCode, finalResult } = await readFinal(services, event);
  if (finalResult) throw new Refusal('not_here', 'This contest has had its final.');
  if (finalCode) return { code: finalCode };
  return caller.grantRoom(() =>
    lockEvent(services.database, event.code, async (locked) => {
      const { final, winner } = locked.event;
      if (final && final.roomId !== event.final?.roomId) return final.code;
      const finalists = await readFinalists(locked, host.id);
      const seats = finalists.seatHolders.length;
      if (seats === 0) throw new Refusal('no_finalists');
      const settings = { ...choiceOf(event.puzzles[0]!), seats, rounds: FINAL_ROUNDS, botPace: null, winner };
      const maker = { ...host, name: labelOfHost(host, finalists.seatHolders), watch: true };
      const [room] = await openRooms(services, locked, [{ mode: 'race', settings, maker, ...finalists }]);
      const { id, state } = room!;
      await setColumns(locked, { final_code: state.code, final_room_id: id });
      return state.code;
    }),
  );
}

/** The host is in the room first, and must not take a finalist's label there. */
function labelOfHost(host: Player, finalists: Player[]): string {
  const taken = new Set(finalists.map(({ name }) => labelKey(name)));
  return finalists.find(({ id }) => id === host.id)?.name ?? freeLabel(host.name, taken);
}

/** Whoever shares the last place is in too. A merged entrant has one seat, and may come on either device. */
async function readFinalists(
  { db, event }: LockedEvent,
  hostId: string,
): Promise<Required<Pick<RoomPlan, 'seatHolders' | 'aliases'>>> {
  const rows = await readGrid(db, event);
  const named = rows.filter(({ name, place }) => name !== null && place !== null).slice(0, MAX_SEATS);
  const lastPlace = named[FINALISTS - 1]?.place ?? Infinity;
  const [seatHolders, aliases] = [[] as Player[], [] as RoomRecord['aliases'][number][]];
  for (const { number, name } of named.filter(({ place }) => place! <= lastPlace)) {
    const ids = await readPlayerIds(db, event.code, number);
    // A host who took part has to stay the room's host.
    const id = ids.includes(hostId) ? hostId : ids[0];
    if (id === undefined) continue;
    seatHolders.push({ id, name: name! });
    aliases.push(...aliasesOf(id, ids));
  }
  return { seatHolders, aliases };
}

async function seatHolderAmong(
  services: Services,
  event: EventRecord,
  playerIds: string[],
): Promise<string | undefined> {
  return (await readRoom(services, event))?.state.seatHolderIds.find((id) => playerIds.includes(id));
}

async function tellFinal(services: Services, event: EventRecord, notices: Notice[]): Promise<void> {
  const room = await readRoom(services, event);
  if (room) for (const notice of notices) await services.notices.tell({ codes: [room.state.code] }, notice);
}

/** Changes the stored rounds of some players, which outlast the final's room. */
async function changeRounds(
  { database: { db } }: Services,
  { final }: EventRecord,
  playerIds: string[],
  change: Partial<Tables['solves']>,
): Promise<void> {
  if (!final || playerIds.length === 0) return;
  await db
    .updateTable('solves')
    .set(change)
    .where('race_id', 'in', db.selectFrom('races').select('id').where('room_id', '=', final.roomId))
    .where('player_id', 'in', playerIds)
    .execute();
}

export async function renameInFinal(
  services: Services,
  event: EventRecord,
  playerIds: string[],
  name: string,
): Promise<void> {
  const playerId = await seatHolderAmong(services, event, playerIds);
  if (playerId) await tellFinal(services, event, [{ type: 'renamed', playerId, name }]);
  await changeRounds(services, event, playerIds, { name });
}

/** What becomes of the stored rounds of someone whom the host removed, or who deleted their history. */
const DROPPED = { removed: { expelled: 1 }, erased: { name: ERASED_NAME } } as const;

/** It takes all of an entrant's players, as the seat may be in the name of any. */
export async function dropFromFinal(
  services: Services,
  event: EventRecord,
  playerIds: string[],
  type: keyof typeof DROPPED,
): Promise<void> {
  await tellFinal(
    services,
    event,
    playerIds.map((playerId) => ({ type, playerId })),
  );
  await changeRounds(services, event, playerIds, DROPPED[type]);
  if (event.final && type === 'removed') await recountRoom(services.database.db, event.final.roomId);
}

/** Leaves one seat to the players of an entrant, if any of them had one. */
export async function mergeInFinal(
  services: Services,
  event: EventRecord,
  playerIds: string[],
): Promise<void> {
  const into = await seatHolderAmong(services, event, playerIds);
  if (into)
    await tellFinal(
      services,
      event,
      playerIds.map((playerId) => ({ type: 'merged', playerId, into })),
    );
}
