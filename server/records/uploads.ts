// An uploaded solve is stored as a practice race of one, so that all which reads results reads it too.
import type { Kysely } from 'kysely';
import { createHmac } from 'node:crypto';
import { setImmediate as yieldToRooms } from 'node:timers/promises';
import { Refusal } from '../../shared/protocol/refusals.js';
import { makeCategory } from '../../shared/records/category.js';
import type { Receipt, StoredUpload } from '../../shared/api/practice.js';
import { kindOf } from '../../shared/records/upload.js';
import { makePlainPuzzle } from '../../shared/rules/puzzle.js';
import { flag, type Tables } from '../database/tables.js';
import { checkUpload, type CheckedUpload, type Sending } from './check-upload.js';
import { countUploads } from './late-attempts.js';
import { lockPlayers } from './players.js';

export interface Uploader {
  id: string;
  name: string;
  token: string;
}

/** Few enough that the saves of running rooms get their turn in between. */
const SOLVES_AT_A_TIME = 100;
const DELETED = new Refusal('not_found', 'That solve began before its player deleted their history.');

/** A receipt for each of `payloads`, in order. One that is refused holds up no other. */
export async function storeUploads(
  database: Kysely<Tables>,
  uploader: Uploader,
  payloads: unknown[],
  sending: Sending,
): Promise<Receipt[]> {
  const receipts: Receipt[] = [];
  while (receipts.length < payloads.length) {
    const batch: (CheckedUpload | Refusal)[] = [];
    for (const payload of payloads.slice(receipts.length, receipts.length + SOLVES_AT_A_TIME)) {
      await yieldToRooms();
      try {
        batch.push(checkUpload(payload, sending));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        batch.push(error);
      }
    }
    receipts.push(...(await database.transaction().execute((db) => storeBatch(db, uploader, batch))));
  }
  return receipts;
}

async function storeBatch(
  db: Kysely<Tables>,
  uploader: Uploader,
  batch: (CheckedUpload | Refusal)[],
): Promise<Receipt[]> {
  const erasedAtMs = (await lockPlayers(db, [uploader.id])).get(uploader.id)!.erased_at_ms ?? -Infinity;
  const rows = new Map<string, Rows>();
  const receipts = batch.map((upload): Receipt => {
    if (upload instanceof Refusal) return { refusal: upload.toJSON() };
    if (upload.startedAtMs <= erasedAtMs) return { refusal: DELETED.toJSON() };
    const ids = idsOf(upload, uploader);
    if (!rows.has(ids.raceId)) rows.set(ids.raceId, rowsOf(upload, uploader, ids));
    return ids;
  });
  if (rows.size === 0) return receipts;

  const inserted = await db
    .insertInto('races')
    .values([...rows.values()].map(({ race }) => race))
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .execute();
  const fresh = inserted.map(({ id }) => rows.get(id)!);
  if (fresh.length === 0) return receipts;
  await db
    .insertInto('solves')
    .values(fresh.map(({ solve }) => solve))
    .execute();
  for (const category of new Set(fresh.map(({ race }) => race.category))) {
    const solves = fresh.flatMap(({ race, solve }) => (race.category === category ? solve : []));
    await countUploads(db, category, solves);
  }
  return receipts;
}

/** The same each time that a solve is sent, and not to be guessed without the player's token. */
function idsOf({ id }: CheckedUpload, { token }: Uploader): StoredUpload {
  const digest = createHmac('sha256', token).update(id).digest('base64url');
  return { raceId: digest.slice(0, 16), solveId: digest.slice(16, 32) };
}

interface Rows {
  race: Tables['races'];
  solve: Tables['solves'];
}

function rowsOf(upload: CheckedUpload, uploader: Uploader, { raceId, solveId }: StoredUpload): Rows {
  const { puzzle, blindfold, startedAtMs } = upload;
  const category = { rules: puzzle.rules, puzzle: kindOf(puzzle), disks: puzzle.start.length, blindfold };
  return {
    race: {
      id: raceId,
      room_id: raceId,
      kind: 'practice',
      category: makeCategory({ ...category, day: null }),
      day: null,
      ...makePlainPuzzle(puzzle),
      puzzle: category.puzzle,
      blindfold: flag(blindfold),
      winner: 'fastest',
      fewest_moves: upload.fewestMoves,
      match_id: null,
      round: null,
      rounds: null,
      started_at_ms: startedAtMs,
      interrupted: 0,
      racers: 1,
      names_hidden: 0,
      among_strangers: 0,
      maybe_listed: 0,
      expires_at_ms: null,
    },
    solve: {
      race_id: raceId,
      seat: 0,
      id: solveId,
      player_id: uploader.id,
      name: uploader.name,
      started_at_ms: startedAtMs,
      bot: 0,
      ghost: 0,
      moves: upload.moves,
      moves_needed: 0,
      start_delay_ms: 0,
      time_ms: upload.timeMs,
      lag_credit_ms: 0,
      place: 1,
      gave_up: 0,
      removed: 0,
      expelled: 0,
      player: null,
      unranked: upload.unranked,
      log: upload.log,
    },
  };
}
