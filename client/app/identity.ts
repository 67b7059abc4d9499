import pLimit from 'p-limit';
import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { request } from '../connection/api.js';
import { newToken } from '../connection/token.js';
import { SITE_URL } from './address.js';
import { language } from './language.js';
import { Stored } from './storage.js';

export interface Identity {
  /** The secret that makes this browser this player. */
  token: string;
  name: string;
  /** Made because storage held none. The server's cookie may yet give back an earlier one. */
  provisional?: boolean;
}

export function newIdentity(): Identity {
  const token = newToken();
  return { token, name: friendlyName(token, language) };
}

const fresh = newIdentity();

export const identity = new Stored<Identity>('identity', fresh);

// A first visit's identity is kept at once, so that a reload or a second tab is the same player.
if (identity.value.token === fresh.token) identity.change({ provisional: true });

/** The browser keeps the cookie of whichever answer comes last. */
const inTurn = pLimit(1);

/**
 * Safari clears what scripts have stored after seven days without a visit, but not a cookie that a server set.
 * Also tells whether the player has been merged into another.
 */
export async function saveInCookie({ token, name }: Identity): Promise<{ merged: boolean }> {
  try {
    await inTurn(() => request({ url: SITE_URL, token }, 'PUT /api/identity/cookie', { name }));
    return { merged: false };
  } catch (error) {
    if (error instanceof Refusal && error.code === 'merged') return { merged: true };
    throw error;
  }
}
