import { LRUCache } from 'lru-cache';
import { createServer, ServerResponse, type IncomingMessage } from 'node:http';
import { Server, type Socket } from 'socket.io';
import {
  HANDSHAKE_MS,
  MAX_MESSAGE_BYTES,
  PING_INTERVAL_MS,
  PING_TIMEOUT_MS,
} from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Admission, type Applicant } from '../guards/admission.js';
import { PER_SERVER } from '../guards/limits.js';
import { refusalFor } from '../guards/refusals.js';
import type { Room } from '../rooms/room.js';
import type { Services } from '../services.js';
import type { Knock } from './knock.js';
import { Line } from './line.js';
import { Pacer } from './pacer.js';
import { Reception, type Guest } from './reception.js';
import { ShortcutServer } from './web-socket.js';

/** Where the door found a new connection's room, and whose address it came from. */
export interface Ticket {
  room: Room;
  address: string;
}

interface Session extends Ticket {
  line: Line;
}

interface Admitted {
  session: Session;
  guest: Guest;
}

/** Socket.IO, for the rooms that this process holds. */
export class Sockets {
  private readonly io: Server;
  private readonly reception: Reception;
  private readonly tickets = new WeakMap<IncomingMessage, Ticket>();
  private readonly admission: Admission;
  /** Those that have yet to say whose they are. When there are too many, the slowest is ended. */
  private readonly sessions = new LRUCache<Socket['conn'], Session>({
    max: PER_SERVER.handshakes,
    disposeAfter: (_, connection, reason) => reason === 'evict' && connection.close(true),
  });
  /** The open ones, by Engine.IO's session id. */
  private readonly lines = new Map<string, Line>();

  constructor(private readonly services: Services) {
    this.reception = new Reception(new Pacer(services.rooms.world.clock), services.metrics);
    this.admission = new Admission(services.settings, services.quotas);
    // This HTTP server never listens: requests come through the door.
    this.io = new Server(createServer(), {
      serveClient: false,
      wsEngine: ShortcutServer,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      connectTimeout: HANDSHAKE_MS,
      pingInterval: PING_INTERVAL_MS,
      pingTimeout: PING_TIMEOUT_MS,
    });
    this.io.engine.on('connection', (connection: Socket['conn']) => this.track(connection));
    this.io.use((socket, next) => {
      const session = this.sessions.get(socket.conn);
      // Socket.IO would take several handshakes that come together, and each would be a visit.
      if (!session) return socket.conn.close(true);
      this.sessions.delete(socket.conn);
      this.check(socket, session).then(
        () => next(),
        (error: unknown) => {
          const { refusal } = refusalFor(error, services);
          next(Object.assign(new Error(refusal.message), { data: refusal }));
          session.line.close();
        },
      );
    });
    this.io.on('connection', (socket) => this.serve(socket));
  }

  get count(): number {
    return this.lines.size;
  }

  /** Takes a request that goes on with a session, and returns false if that is not one of ours. */
  resume(knock: Knock, sessionId: string): boolean {
    const line = this.lines.get(sessionId);
    if (!line) return false;
    this.pass(knock);
    line.offer(knock.request);
    return true;
  }

  accept(knock: Knock, ticket: Ticket): void {
    this.tickets.set(knock.request, ticket);
    this.pass(knock);
  }

  close(): void {
    this.io.engine.close();
  }

  private pass({ request, reply, head }: Knock): void {
    if (reply instanceof ServerResponse) this.io.engine.handleRequest(request, reply);
    else this.io.engine.handleUpgrade(request, reply, head!);
  }

  private track(connection: Socket['conn']): void {
    const { metrics, rooms } = this.services;
    const ticket = this.tickets.get(connection.request);
    if (!ticket) return connection.close(true);
    const id = connection.transport.sid;
    const line = new Line(connection, rooms.world.clock, metrics);
    this.lines.set(id, line);
    this.sessions.set(connection, { ...ticket, line });
    // Socket.IO's own advice for saving memory. Nothing needs the first request any more.
    Object.assign(connection, { request: null });
    connection.once('close', () => {
      this.sessions.delete(connection);
      this.lines.delete(id);
    });
  }

  private async check(socket: Socket, session: Session): Promise<void> {
    const guest = this.reception.check(session.room, socket.handshake.auth);
    const applicant: Applicant = {
      address: session.address,
      playerId: guest.id,
      room: session.room.state,
      wantsSeat: !guest.watch,
      replace: () => session.line.end('replaced'),
    };
    await this.admission.waitTurn(applicant);
    if (socket.conn.readyState !== 'open') throw new Refusal('offline');
    this.admission.admit(applicant);
    socket.conn.once('close', () => this.admission.release(applicant));
    socket.data = { session, guest } satisfies Admitted;
  }

  private serve(socket: Socket): void {
    const {
      session: { room, line },
      guest,
    } = socket.data as Admitted;
    const visit = this.reception.admit(room, guest, line);
    line.listen(socket, visit);
    socket.on('disconnect', () => {
      visit.dropped();
      // One connection is one visit, so that joining again costs what the door charges.
      line.close();
    });
  }
}
