import { createServer, ServerResponse, type IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import {
  HANDSHAKE_MS,
  MAX_MESSAGE_BYTES,
  MAX_MESSAGES_PER_SECOND,
  MAX_UNSENT_BYTES,
  PING_INTERVAL_MS,
  PING_TIMEOUT_MS,
} from '../../shared/protocol/limits.js';
import type { RefusalCode } from '../../shared/protocol/refusals.js';
import { refusalFor } from '../http/refusals.js';
import type { Room } from '../rooms/room.js';
import type { Services } from '../services.js';
import type { Knock } from './knock.js';
import { Pacer } from './pacer.js';
import { PerSecond } from './per-second.js';
import { Reception, type Guest } from './reception.js';
import type { Wire } from './visit.js';

type Connection = Socket['conn'];

/** Where the door found a new connection's room, and whose address it came from. */
export interface Ticket {
  room: Room;
  address: string;
}

/** Socket.IO's packet type for an event, which its JSON follows. */
const EVENT = '2';
/** How long the last words to a connection may take before it is cut. */
const GOODBYE_MS = 1000;

/** Socket.IO, for the rooms that this process holds. */
export class Sockets {
  private readonly io: Server;
  private readonly reception: Reception;
  private readonly tickets = new WeakMap<IncomingMessage, Ticket>();
  private readonly sessions = new Set<string>();

  constructor(private readonly services: Services) {
    this.reception = new Reception(new Pacer(services.rooms.world.clock), services.metrics);
    // This HTTP server never listens: requests come through the door.
    this.io = new Server(createServer(), {
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      connectTimeout: HANDSHAKE_MS,
      pingInterval: PING_INTERVAL_MS,
      pingTimeout: PING_TIMEOUT_MS,
    });
    this.io.engine.on('connection', (connection: Connection) => this.track(connection));
    this.io.use((socket, next) => {
      this.check(socket).then(
        () => next(),
        (error: unknown) => {
          const { refusal } = refusalFor(error, services);
          next(Object.assign(new Error(refusal.message), { data: refusal }));
          hangUp(socket.conn);
        },
      );
    });
    this.io.on('connection', (socket) => this.serve(socket));
  }

  get count(): number {
    return this.sessions.size;
  }

  hasSession(id: string): boolean {
    return this.sessions.has(id);
  }

  accept({ request, reply, head }: Knock, ticket?: Ticket): void {
    if (ticket) this.tickets.set(request, ticket);
    if (reply instanceof ServerResponse) this.io.engine.handleRequest(request, reply);
    else this.io.engine.handleUpgrade(request, reply, head!);
  }

  close(): void {
    this.io.engine.close();
  }

  private track(connection: Connection): void {
    const { quotas, metrics, rooms } = this.services;
    const session = connection.transport.sid;
    const release = quotas.hold('connections', this.tickets.get(connection.request)!.address);
    this.sessions.add(session);
    connection.once('close', () => {
      release();
      this.sessions.delete(session);
    });

    const cut = (code: RefusalCode): void => {
      metrics.refused(code);
      connection.close(true);
    };
    // Counted below Socket.IO, which would swallow a flood of its own packets unseen.
    const received = new PerSecond();
    connection.on('packet', ({ data = '' }: { data?: unknown }) => {
      if (typeof data !== 'string') cut('malformed');
      else if (received.add(rooms.world.clock.now()) > MAX_MESSAGES_PER_SECOND) cut('rate_limited');
    });

    // Socket.IO would buffer without end for a client that has stopped reading.
    let unsentBytes = 0;
    connection.on('drain', () => (unsentBytes = 0));
    connection.on('packetCreate', ({ data }: { data?: string }) => {
      unsentBytes += data?.length ?? 0;
      if (unsentBytes > MAX_UNSENT_BYTES) cut('too_large');
    });
  }

  private async check(socket: Socket): Promise<void> {
    const { room, address } = this.tickets.get(socket.request)!;
    const guest = this.reception.check(room, socket.handshake.auth);
    await this.services.quotas.admitPlayer(address, guest.id);
    socket.data = guest;
  }

  private serve(socket: Socket): void {
    const { room } = this.tickets.get(socket.request)!;
    const connection = socket.conn;
    const wire: Wire = {
      // Written as Socket.IO would write it, which lets a crowd share one encoding.
      send: (json) => connection.write(EVENT + json),
      close: () => hangUp(connection),
    };
    const visit = this.reception.admit(room, socket.data as Guest, wire);
    socket.onAny((name: unknown, ...values: unknown[]) => visit.receive(name, values));
    socket.on('disconnect', () => {
      visit.dropped();
      // One connection is one visit, so that joining again costs what the door charges.
      hangUp(connection);
    });
  }
}

function hangUp(connection: Connection): void {
  if (connection.readyState !== 'open') return;
  // Deferred, so that a reply that is being written goes first.
  setImmediate(() => connection.close());
  setTimeout(() => connection.close(true), GOODBYE_MS).unref();
}
