import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { newToken } from '../connection/token.js';
import { Stored } from './storage.js';

export interface Identity {
  /** The secret that makes this browser this player. */
  token: string;
  name: string;
}

export function newIdentity(): Identity {
  const token = newToken();
  return { token, name: friendlyName(token) };
}

export const identity = new Stored<Identity>('identity', newIdentity());

// A first visit's identity is kept at once, so that a reload or a second tab is the same player.
identity.change({});
