// What a player reads of their own records, and their choice about the leaderboards.
import type { Kysely } from 'kysely';
import { HISTORY_PAGE_ROWS } from '../../shared/protocol/limits.js';
import type { HistoryPage, OwnResult, Profile, Visibility } from '../../shared/api/players.js';
import { standingCategories } from '../../shared/records/category.js';
import { matchingPace } from '../../shared/records/matching-pace.js';
import type { Tables } from '../database/tables.js';
import { lookUp } from '../records/look-up.js';
import { readBests } from '../records/bests.js';
import { findAttempt, readHistory, type HistoryCursor } from '../records/history.js';
import { readRank } from '../records/leaderboards.js';
import { changeVisibility, readVisibility, withdraw } from '../records/players.js';
import { checkListedName } from '../records/shown-names.js';
import { ownerOf } from './merged-players.js';

function makeCursor({ startedAtMs, raceId }: HistoryCursor): string {
  return `${startedAtMs}.${raceId}`;
}

function parseCursor(text: string): HistoryCursor {
  const [startedAtMs, raceId] = text.split('.');
  return { startedAtMs: Number(startedAtMs), raceId: raceId! };
}

export async function readProfile(db: Kysely<Tables>, playerId: string): Promise<Profile> {
  return {
    ...(await readVisibility(db, playerId)),
    bests: await readBests(db, playerId, standingCategories()),
  };
}

/** Whether the player has anything that they would lose by becoming another without a merge. */
export async function hasHistory(db: Kysely<Tables>, playerId: string): Promise<boolean> {
  const ownerId = await ownerOf(db, playerId);
  for (const table of [
    'solves',
    'progress',
    'entrants',
    'event_players',
    'event_hosts',
    'hosted_rooms',
  ] as const) {
    const rows = db.selectFrom(table).select('player_id').where('player_id', '=', ownerId);
    if (await rows.limit(1).executeTakeFirst()) return true;
  }
  return false;
}

export async function readHistoryPage(
  db: Kysely<Tables>,
  playerId: string,
  before?: string,
): Promise<HistoryPage> {
  const attempts = await readHistory(db, playerId, before ? { before: parseCursor(before) } : {});
  const last = attempts[HISTORY_PAGE_ROWS - 1];
  return { attempts, next: last ? makeCursor(last) : null };
}

export async function readOwnResult(
  db: Kysely<Tables>,
  playerId: string,
  raceId: string,
): Promise<OwnResult> {
  const attempt = await lookUp(raceId, (id) => findAttempt(db, playerId, 'id', id));
  const [bests = null] = await readBests(db, playerId, [attempt]);
  return {
    attempt,
    bests,
    rank: await readRank(db, playerId, attempt),
    ...(await readVisibility(db, playerId)),
  };
}

export async function readMatchingPace(
  db: Kysely<Tables>,
  playerId: string,
  disks: number,
): Promise<number | null> {
  return matchingPace(await readHistory(db, playerId), disks);
}

export async function joinLeaderboards(
  db: Kysely<Tables>,
  playerId: string,
  name: string,
): Promise<Visibility> {
  await checkListedName(db, name);
  await changeVisibility(db, playerId, { public_name: name, listed: 1 });
  return readVisibility(db, playerId);
}

export async function leaveLeaderboards(db: Kysely<Tables>, playerId: string): Promise<Visibility> {
  await withdraw(db, playerId, Date.now());
  return readVisibility(db, playerId);
}
