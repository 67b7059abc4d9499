// The ladder, stars, tasks and programs: one record a player, whose id also tells their devices of a deletion.
import type { Kysely } from 'kysely';
import type { Gain, GainReceipt, KeptProgress } from '../../shared/api/progress.js';
import {
  MAX_PROGRESS_BYTES,
  mergeProgress,
  NO_PROGRESS,
  type Progress,
} from '../../shared/progress/progress.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Database } from '../database/database.js';
import type { Tables } from '../database/tables.js';
import { lockPlayers } from '../records/players.js';
import { systemRandom } from '../system.js';
import { ownerOf, type Merge } from './merged-players.js';

async function readRow(db: Kysely<Tables>, playerId: string): Promise<KeptProgress> {
  const row = await db
    .selectFrom('progress')
    .selectAll()
    .where('player_id', '=', playerId)
    .executeTakeFirst();
  return { id: row?.id ?? null, progress: row ? (JSON.parse(row.record) as Progress) : NO_PROGRESS };
}

/** The player's row must be locked. */
async function writeRow(
  db: Kysely<Tables>,
  player_id: string,
  { id, progress }: KeptProgress,
): Promise<KeptProgress> {
  const row = { id: id ?? systemRandom.id(), record: JSON.stringify(progress) };
  await db
    .insertInto('progress')
    .values({ player_id, ...row })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet(row))
    .execute();
  return { id: row.id, progress };
}

export async function readKeptProgress(db: Kysely<Tables>, playerId: string): Promise<KeptProgress> {
  return readRow(db, await ownerOf(db, playerId));
}

export async function readProgress(db: Kysely<Tables>, playerId: string): Promise<Progress> {
  return (await readKeptProgress(db, playerId)).progress;
}

export async function addProgress(database: Database, playerId: string, gain: Gain): Promise<GainReceipt> {
  const ownerId = await ownerOf(database.db, playerId);
  return database.db.transaction().execute(async (db) => {
    const erasedAtMs = (await lockPlayers(db, [ownerId])).get(ownerId)!.erased_at_ms ?? -Infinity;
    if ((await ownerOf(db, playerId)) !== ownerId) throw new Refusal('unavailable');
    const kept = await readRow(db, ownerId);
    const { nowMs } = await db.selectNoFrom(database.nowMs.as('nowMs')).executeTakeFirstOrThrow();
    // The id tells of a deletion for ever. A device that has had none yet can go only by the time.
    const wasDeleted =
      gain.id === null
        ? ownerId === playerId && nowMs - gain.ageMs < erasedAtMs
        : await isDeleted(db, gain.id);
    if (wasDeleted) return { ...kept, wasDeleted };
    const progress = mergeProgress(kept.progress, gain.progress);
    if (bytesOf(progress) > Math.max(MAX_PROGRESS_BYTES, bytesOf(kept.progress)))
      throw new Refusal('too_large', `A player’s progress has at most ${MAX_PROGRESS_BYTES} bytes.`);
    // A record that the database has lost comes back under the id that the player's other devices know.
    return { ...(await writeRow(db, ownerId, { id: kept.id ?? gain.id, progress })), wasDeleted };
  });
}

/** Both players' rows must be locked. */
export async function moveProgress(db: Kysely<Tables>, { fromId, intoId }: Merge): Promise<void> {
  const from = await readRow(db, fromId);
  if (from.id === null) return;
  const into = await readRow(db, intoId);
  await writeRow(db, intoId, { id: into.id, progress: mergeProgress(into.progress, from.progress) });
  // The id stays, for a device that still holds it when the owner deletes.
  await writeRow(db, fromId, { id: from.id, progress: NO_PROGRESS });
}

/** The player's row must be locked. */
export async function eraseProgress(db: Kysely<Tables>, playerId: string): Promise<void> {
  const ids = await db.deleteFrom('progress').where('player_id', '=', playerId).returning('id').execute();
  if (ids.length === 0) return;
  await db
    .insertInto('deleted_progress')
    .values(ids)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function isDeleted(db: Kysely<Tables>, id: string): Promise<boolean> {
  const row = await db.selectFrom('deleted_progress').select('id').where('id', '=', id).executeTakeFirst();
  return row !== undefined;
}

function bytesOf(progress: Progress): number {
  return Buffer.byteLength(JSON.stringify(progress));
}
