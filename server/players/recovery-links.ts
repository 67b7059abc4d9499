// A link that brings a player back, any number of times, until they replace it or delete their history.
import type { Kysely } from 'kysely';
import { createHmac } from 'node:crypto';
import type { CarriedIdentity } from '../../shared/api/identity.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Tables } from '../database/tables.js';
import { playerIdOf } from '../identity.js';
import { idsOf, successorOf } from './merged-players.js';
import { hashOf, newSecret, seal, SECRET_BYTES, unseal } from './sealing.js';

/** It is worked out from the token, so asking again, on any device, spoils no link that has been saved. */
export async function showRecoveryLink(db: Kysely<Tables>, identity: CarriedIdentity): Promise<string> {
  const secretFor = (salt: string): string =>
    createHmac('sha256', identity.token).update(salt).digest().toString('base64url', 0, SECRET_BYTES);
  const player_id = playerIdOf(identity.token);
  const salt = newSecret();
  const secret = secretFor(salt);
  const kept = await db
    .insertInto('recovery_links')
    .values({ player_id, salt, secret_hash: hashOf(secret), sealed: seal(secret, identity) })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet({ player_id }))
    .returning('salt')
    .executeTakeFirstOrThrow();
  return secretFor(kept.salt);
}

/** Those that were saved before a merge end too. */
export async function endRecoveryLinks(db: Kysely<Tables>, playerId: string): Promise<void> {
  await db
    .deleteFrom('recovery_links')
    .where('player_id', 'in', await idsOf(db, playerId))
    .execute();
}

export async function openRecoveryLink(db: Kysely<Tables>, secret: string): Promise<CarriedIdentity> {
  const link = await db
    .selectFrom('recovery_links')
    .select('sealed')
    .where('secret_hash', '=', hashOf(secret))
    .executeTakeFirst();
  if (!link) throw new Refusal('link_spent', 'That link has been replaced, or its history was deleted.');
  return successorOf(db, unseal(secret, link.sealed));
}
