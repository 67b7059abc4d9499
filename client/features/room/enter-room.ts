import { msg } from '@lit/localize';
import { run } from '../../ui/action.js';
import { queryValue, SITE_URL } from '../../app/address.js';
import { identity } from '../../app/identity.js';
import { language } from '../../app/language.js';
import { storage } from '../../app/storage.js';
import { describeRefusal } from '../../locales/refusals.js';
import { showBanner, toast } from '../../ui/toast.js';
import { joinRoom, type RoomClient } from '../../connection/index.js';
import { describeMissedEnd } from './connection-wording.js';
import { EARLY_TRANSPORTS } from './early-socket.js';

/** Enters a room as this browser's player, and keeps the two in step until the page goes or `end` aborts. */
export async function enterRoom(code: string, end: AbortSignal): Promise<RoomClient> {
  const projector = queryValue('projector') !== null;
  const watch = projector || queryValue('watch') !== null;
  const { token, name } = identity.value;
  const client = await joinRoom(SITE_URL, code, {
    token,
    name,
    language,
    watch,
    projector,
    storage,
    transports: EARLY_TRANSPORTS,
    onDelay: ({ code }) => showBanner(`${describeRefusal(code)} ${msg('This page keeps trying.')}`),
  });
  const unfollow = followIdentity(client);
  followConnection(client);
  const leave = (): void => {
    unfollow();
    client.close();
  };
  if (end.aborted) leave();
  end.throwIfAborted();
  end.addEventListener('abort', leave);
  // A page kept for the back button would hold its seat as if someone were there.
  addEventListener('pagehide', () => client.close(), { signal: end });
  return client;
}

function followIdentity(client: RoomClient): () => void {
  let { name } = identity.value;
  const nameInRoom = (): string | undefined =>
    client.state.people.find(({ id }) => id === client.state.you)?.name;
  // The name was changed since the last visit. If the room will not have it, the old one stands.
  if ((nameInRoom() ?? name) !== name) client.rename(name).catch(() => undefined);
  return identity.subscribe(() => {
    if (identity.value.token !== client.token) {
      void startOver(client);
    } else if (identity.value.name !== name) {
      ({ name } = identity.value);
      if (nameInRoom() !== name) run(client.rename(name));
    }
  });
}

/** Frees the seat for the browser's new player. A host stays, as leaving would hand the room to a guest. */
async function startOver(client: RoomClient): Promise<void> {
  if (client.state.hostId !== client.state.you) await client.leave();
  location.reload();
}

function followConnection(client: RoomClient): void {
  let { status, missedEnd } = client.state;
  client.subscribe((room) => {
    // The results say so too, but the next race may already have taken their place.
    if (room.missedEnd && !missedEnd) toast(describeMissedEnd());
    else if (room.status === 'online' && status === 'reconnecting') toast(msg('Back online'));
    ({ status, missedEnd } = room);
  });
}
