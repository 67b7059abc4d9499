import { LRUCache } from 'lru-cache';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Forwarder } from '../cluster/forwarder.js';
import { PEER_SECRET_HEADER } from '../guards/callers.js';
import { refusalFor } from '../http/refusals.js';
import type { Owner } from '../rooms/record.js';
import { Room } from '../rooms/room.js';
import type { Services } from '../services.js';
import { parseQuery, turnAway, type Knock } from './knock.js';
import type { Sockets } from './sockets.js';

const MAX_KNOWN_OWNERS = 10_000;
const OWNER_TRUSTED_MS = 1000;
const EVEN_STALE = { allowStale: true };

/**
 * Decides about a socket before Socket.IO sees it: refuse it, serve it here, or forward it to the process
 * that holds its room. A refusal is a plain HTTP answer, so it costs no session and any process can give it.
 */
export class Door {
  /** Lets polls follow their session without a query each. A stale entry serves while the database is away. */
  private readonly owners = new LRUCache<string, Owner>({
    maxSize: MAX_KNOWN_OWNERS,
    sizeCalculation: () => 1,
    ttl: OWNER_TRUSTED_MS,
    noDeleteOnStaleGet: true,
  });
  private readonly openers = new WeakMap<Room, () => void>();
  private readonly forwarder = new Forwarder();

  constructor(
    private readonly services: Services,
    private readonly sockets: Sockets,
  ) {
    services.rooms.onShut = (room) => this.openers.get(room)?.();
  }

  answer(knock: Knock): void {
    this.route(knock).catch((error: unknown) => this.refuse(knock, error));
  }

  close(): void {
    this.forwarder.close();
    this.sockets.close();
  }

  private async route(knock: Knock): Promise<void> {
    const { callers, quotas } = this.services;
    const { request } = knock;
    const isForwarded = callers.isPeer(request);
    // Either an outsider's pose, or meant for a process that had this address before.
    if (!isForwarded && PEER_SECRET_HEADER in request.headers) throw new Refusal('unavailable');
    callers.checkOrigin(request);
    const { code, session } = parseQuery(request);
    if (session && this.sockets.resume(knock, session)) return;

    const address = callers.addressOf(request);
    const knownOwner = session ? this.owners.get(code) : undefined;
    if (!session || !this.owners.peek(code, EVEN_STALE)) await quotas.spend('connectsPerMinute', address);
    const place = knownOwner ?? (await quotas.tryCode(address, code, () => this.locate(code, address)));
    if (knock.reply.destroyed) return;
    if (!session) this.checkSpace(address);
    if (place instanceof Room) this.sockets.accept(knock, { room: place, address });
    else if (isForwarded) throw new Refusal('unavailable');
    else this.pass(knock, code, place, address);
  }

  private checkSpace(address: string): void {
    const { quotas, settings } = this.services;
    quotas.checkSpace('connections', address);
    if (this.sockets.count + this.forwarder.count >= settings.maxConnections)
      throw new Refusal('server_full');
  }

  private async locate(code: string, address: string): Promise<Room | Owner | null> {
    const { rooms, quotas, settings } = this.services;
    if (code === '') return null;
    const place = await rooms
      .find(code, () => {
        if (rooms.size >= settings.maxRooms) throw new Refusal('server_full');
        quotas.checkSpace('openRooms', address);
      })
      .catch((error: unknown) => {
        const owner = error instanceof Refusal ? undefined : this.owners.peek(code, EVEN_STALE);
        if (owner) return owner;
        throw error;
      });
    if (place instanceof Room && !this.openers.has(place))
      this.openers.set(place, quotas.hold('openRooms', address));
    this.owners.set(code, place instanceof Room ? undefined : (place ?? undefined));
    return place;
  }

  private pass(knock: Knock, code: string, owner: Owner, address: string): void {
    knock.reply.once('close', this.services.quotas.hold('connections', address));
    this.forwarder.forward(knock, owner, address, () => {
      this.owners.delete(code);
      this.refuse(knock, new Refusal('unavailable'));
    });
  }

  private refuse(knock: Knock, error: unknown): void {
    turnAway(knock, refusalFor(error, this.services));
  }
}
