import type { IncomingMessage } from 'node:http';
import type { Socket } from 'socket.io';
import type { Clock } from '../../shared/clock.js';
import { MAX_MESSAGES_PER_SECOND, MAX_UNSENT_BYTES } from '../../shared/protocol/limits.js';
import type { RefusalCode } from '../../shared/protocol/refusals.js';
import { PerSecond } from './per-second.js';
import type { Tally, Visit, Wire } from './visit.js';
import { openWebSocketOf, type Shortcut, type ShortcutSocket } from './web-socket.js';

/** Engine.IO's packet type for whatever it carries for Socket.IO. */
const MESSAGE = '4';
/** Socket.IO's packet type for an event, which its JSON follows. */
const EVENT = '2';
const WIRE_EVENT = MESSAGE + EVENT;
const PLAIN_MOVE = new RegExp(String.raw`^${WIRE_EVENT}\["move","([\w-]+)",(0|[1-9]\d{0,8}),"([a-f]+)"\]$`);
/** How long the last words to a connection may take before it is cut. */
const GOODBYE_MS = 1000;

/** One Engine.IO connection, with limits on what it sends and on what it leaves unread. */
export class Line implements Wire, Shortcut {
  private visit: Visit | null = null;
  /** Socket.IO delivers a tick later, and no move may overtake a message that is on its way through it. */
  private inSocketIo = 0;
  private readonly received = new PerSecond();
  /** Null while the connection polls. */
  private webSocket: ShortcutSocket | null = null;
  private offered: ShortcutSocket | null = null;

  constructor(
    private readonly connection: Socket['conn'],
    private readonly clock: Clock,
    private readonly tally: Tally,
  ) {
    this.offer(connection.request);
    this.useOffered();
    connection.on('upgrading', () => this.countMessage());
    connection.on('upgrade', () => this.useOffered());
    // Counted below Socket.IO, which would swallow a flood of its own packets unseen.
    connection.on('packet', ({ data = '' }: { data?: unknown }) => {
      if (typeof data === 'string') this.countMessage();
      else this.cut('malformed');
    });
    let queuedBytes = 0;
    connection.on('drain', () => (queuedBytes = 0));
    connection.on('packetCreate', ({ data }: { data?: string }) =>
      this.checkUnsent((queuedBytes += data?.length ?? 0)),
    );
  }

  /** Guards the WebSocket that `request` has become, if any. It may turn out not to work. */
  offer(request: IncomingMessage): void {
    const webSocket = openWebSocketOf(request);
    if (!webSocket) return;
    this.offered = webSocket;
    for (const control of ['ping', 'pong']) {
      webSocket.on(control, () => {
        this.countMessage();
        this.checkUnsent(webSocket.stream.writableLength);
      });
    }
  }

  /** Hands `visit` its messages, in the order in which they were sent. */
  listen(socket: Socket, visit: Visit): void {
    socket.onAny((name: unknown, ...values: unknown[]) => visit.receive(name, values));
    this.visit = visit;
  }

  take(text: string): boolean {
    if (!text.startsWith(MESSAGE)) return false;
    const move = this.inSocketIo === 0 ? PLAIN_MOVE.exec(text) : null;
    if (move === null || this.visit === null) {
      this.inSocketIo++;
      setImmediate(() => this.inSocketIo--);
      return false;
    }
    this.countMessage();
    this.visit.receive('move', [move[1], Number(move[2]), move[3]]);
    return true;
  }

  send(json: string): void {
    if (!this.webSocket) {
      this.connection.write(EVENT + json);
      return;
    }
    this.webSocket.sendText(WIRE_EVENT + json);
    this.checkUnsent(this.webSocket.stream.writableLength);
  }

  close(): void {
    if (this.connection.readyState !== 'open') return;
    // Deferred, so that a reply that is being written goes first.
    setImmediate(() => this.connection.close());
    const deadline = setTimeout(() => this.cut(null), GOODBYE_MS);
    (this.webSocket ?? this.connection).once('close', () => clearTimeout(deadline));
  }

  /** Tells the client why, if it has come as far as a visit. */
  end(code: RefusalCode): void {
    if (this.visit) this.visit.close(code);
    else this.cut(code);
  }

  private useOffered(): void {
    this.webSocket = this.offered;
    if (this.webSocket) this.webSocket.shortcut = this;
  }

  private countMessage(): void {
    if (this.received.add(this.clock.now()) > MAX_MESSAGES_PER_SECOND) this.cut('rate_limited');
  }

  /** Socket.IO would buffer without end for a client that has stopped reading. */
  private checkUnsent(bytes: number): void {
    if (bytes > MAX_UNSENT_BYTES) this.cut('too_large');
  }

  private cut(code: RefusalCode | null): void {
    if (code !== null && this.connection.readyState === 'open') this.tally.refused(code);
    this.connection.close(true);
    this.webSocket?.terminate();
    this.offered?.terminate();
  }
}
