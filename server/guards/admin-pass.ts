import type { Kysely } from 'kysely';
import { createHmac } from 'node:crypto';
import type { Tables } from '../database/tables.js';

/**
 * What an operator who has shown the admin token may show in its place, to any copy of the server. Nobody can guess it,
 * or make it from a guess at the token, so it needs no limit on wrong tries that a classmate could use up.
 */
export async function readAdminPass(db: Kysely<Tables>, adminToken: string): Promise<string> {
  const { value } = await db
    .selectFrom('secrets')
    .select('value')
    .where('name', '=', 'witness')
    .executeTakeFirstOrThrow();
  return createHmac('sha256', value).update(`admin:${adminToken}`).digest('base64url');
}
