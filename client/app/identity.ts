import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { fetchApi, request } from '../connection/api.js';
import { newToken } from '../connection/token.js';
import { SITE_URL } from './address.js';
import { isStorageBlocked, storage, Stored } from './storage.js';
import { tabStorage } from './tab-storage.js';

export interface Identity {
  /** The secret that makes this browser this player. */
  token: string;
  name: string;
  /** Made because storage held none. The server's cookie may yet give back an earlier one. */
  provisional?: boolean;
}

export function newIdentity(): Identity {
  const token = newToken();
  return { token, name: friendlyName(token) };
}

const fresh = newIdentity();

export const identity = new Stored<Identity>('identity', fresh, isStorageBlocked() ? tabStorage() : storage);

// A first visit's identity is kept at once, so that a reload or a second tab is the same player.
if (identity.value.token === fresh.token) identity.change({ provisional: true });

/** Safari clears what scripts have stored after seven days without a visit, but not a cookie that a server set. */
export async function saveInCookie({ token, name }: Identity): Promise<void> {
  await fetchApi(SITE_URL, 'identity/cookie', { method: 'PUT', token, body: { name } });
}

/** Resolves once it is known who this browser is, and from then on keeps the cookie in step. */
export async function settleIdentity(): Promise<void> {
  // What fails here is tried again by the next page.
  const ignore = (): void => undefined;
  const renew = (): void => {
    if (!identity.value.provisional) saveInCookie(identity.value).catch(ignore);
  };
  const { token, name, provisional } = identity.value;
  if (provisional) {
    const restoring = request<Identity>(SITE_URL, 'identity/restore', { token, body: { name } });
    await restoring.then((restored) => identity.replace(restored), ignore);
  } else {
    renew();
  }
  identity.subscribe(renew);
}
