import { createHash, timingSafeEqual } from 'node:crypto';
import { friendlyName } from '../shared/protocol/friendly-name.js';
import { PLAYER_ID_LENGTH, TOKEN_PATTERN } from '../shared/protocol/messages.js';
import { parseName } from '../shared/protocol/name.js';
import { Refusal } from '../shared/protocol/refusals.js';
import type { Arrival } from '../shared/protocol/schemas.js';
import type { Visitor } from './rooms/presence.js';

/** A player's public id is their token's hash, so knowing who someone is takes no database. */
export function playerIdOf(token: unknown): string {
  if (typeof token !== 'string' || !TOKEN_PATTERN.test(token)) throw new Refusal('bad_token');
  return createHash('sha256').update(token).digest('base64url').slice(0, PLAYER_ID_LENGTH);
}

export function matchesSecret(given: unknown, secret: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return typeof given === 'string' && timingSafeEqual(digest(given), digest(secret));
}

export function identify(token: unknown, arrival: Arrival): Visitor & { watch: boolean; projector: boolean } {
  const { name = '', language, bot = false, watch = false, projector = false } = arrival;
  return {
    id: playerIdOf(token),
    name: parseName(name) ?? friendlyName(String(token), language),
    language,
    bot,
    watch,
    projector,
  };
}
