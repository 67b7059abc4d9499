// Who the player is, as a page opens.
import { request } from '../connection/api.js';
import { SITE_URL } from './address.js';
import { identity, saveInCookie } from './identity.js';

/** Takes the cookie's player, if there is one, in place of a provisional one. Returns whether there was. */
async function restoreFromCookie(): Promise<boolean> {
  const { token, name, provisional } = identity.value;
  if (!provisional) return false;
  const restored = await request({ url: SITE_URL, token }, 'POST /api/identity/restore', { name });
  if (!identity.value.provisional) return false;
  const isAnother = restored.token !== token;
  identity.replace(isAnother ? restored : { token, name: identity.value.name });
  if (isAnother)
    await import('./change-player.js')
      .then(({ fetchPlayerState }) => fetchPlayerState())
      .catch(() => undefined);
  return isAnother;
}

/** The answer tells of a merge on another device, after which the page starts again as the merged player. */
export async function renewCookie(): Promise<void> {
  const { token, provisional } = identity.value;
  if (provisional || !(await saveInCookie(identity.value)).merged || token !== identity.value.token) return;
  await (await import('./change-player.js')).mergeInto();
  if (token !== identity.value.token) location.reload();
}

/**
 * Keeps the cookie in step with this browser's player. A page waits for the cookie's player if the server has said that
 * there is one. If one comes unannounced, the page starts again as them.
 */
export async function settleIdentity(): Promise<void> {
  // What fails here is tried again by the next page.
  const restore = (): Promise<boolean> => restoreFromCookie().catch(() => false);
  const renew = (): void => void renewCookie().catch(() => undefined);
  // Where nothing can be stored, starting again would only lead back here.
  const waits = 'known' in document.documentElement.dataset || !identity.isStored();
  if (waits) await restore();
  identity.subscribe(renew);
  // Making a request takes a slow phone most of a frame, so the page comes first.
  setTimeout(() => {
    renew();
    if (!waits) void restore().then((isAnother) => isAnother && location.reload());
  });
}
