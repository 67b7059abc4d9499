// An identity on its way to another device.
import { sql } from 'kysely';
import { DEVICE_LINK_MS } from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { CarriedIdentity } from '../../shared/api/identity.js';
import type { Database } from '../database/database.js';
import { successorOf } from './merged-players.js';
import { hashOf, newSecret, seal, unseal } from './sealing.js';

/** Returns the new link's secret. Any earlier link of this player stops working. */
export async function makeDeviceLink(
  { db, nowMs }: Database,
  playerId: string,
  identity: CarriedIdentity,
): Promise<string> {
  const secret = newSecret();
  const link = {
    secret_hash: hashOf(secret),
    sealed: seal(secret, identity),
    expires_at_ms: sql<number>`${nowMs} + ${DEVICE_LINK_MS}`,
  };
  await db
    .insertInto('device_links')
    .values({ player_id: playerId, ...link })
    .onConflict((conflict) => conflict.column('player_id').doUpdateSet(link))
    .execute();
  return secret;
}

/** Deleting the link is what reads it, so that of two who try at once only one gets the identity. */
export async function spendDeviceLink({ db, nowMs }: Database, secret: string): Promise<CarriedIdentity> {
  const link = await db
    .deleteFrom('device_links')
    .where('secret_hash', '=', hashOf(secret))
    .where('expires_at_ms', '>', nowMs)
    .returning('sealed')
    .executeTakeFirst();
  if (!link) throw new Refusal('link_spent');
  return successorOf(db, unseal(secret, link.sealed));
}
