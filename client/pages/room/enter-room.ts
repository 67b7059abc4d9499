import { isFriendlyName } from '../../../shared/protocol/friendly-name.js';
import { queryValue, remember, SITE_URL } from '../../app/address.js';
import { identity } from '../../app/identity.js';
import { storage } from '../../app/storage.js';
import { toast, toastFailure } from '../../app/toast.js';
import { joinRoom, type RoomClient } from '../../connection/index.js';

/** Enters a room as this browser's player, and keeps the two in step for as long as the page is open. */
export async function enterRoom(code: string): Promise<RoomClient> {
  const watch = queryValue('watch') !== null || queryValue('projector') !== null;
  const client = await joinRoom(SITE_URL, code, { ...identity.value, watch, storage });
  followIdentity(client);
  followConnection(client);
  return client;
}

function followIdentity(client: RoomClient): void {
  let { name } = identity.value;
  const { you, people } = client.state;
  // The name was changed since the last visit. If the room will not have it, the old one stands.
  if (people.some((person) => person.id === you && person.name !== name)) {
    client.rename(name).catch(() => undefined);
  }
  identity.subscribe(() => {
    if (identity.value.token !== client.token) {
      remember({ practiceCode: undefined });
      void client.leave().then(() => location.reload());
    } else if (identity.value.name !== name) {
      const { settings, hostId } = client.state;
      const waitedForSeat = settings.realNames && isFriendlyName(name) && hostId !== you;
      ({ name } = identity.value);
      toastFailure(client.rename(name).then(() => (waitedForSeat ? client.sit() : undefined)));
    }
  });
}

function followConnection(client: RoomClient): void {
  let { status } = client.state;
  client.subscribe((room) => {
    if (room.status === 'online' && status === 'reconnecting') toast('Back online');
    ({ status } = room);
  });
  // A page kept for the back button would hold its seat as if someone were there.
  addEventListener('pagehide', () => client.close());
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) location.reload();
  });
}
