import type { Link, LinkListener } from '../../client/connection/link.js';
import type { ClientSession } from '../../server/transport/client-session.js';
import { Room } from '../../server/rooms/room.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Stage } from './stage.js';

export interface Weather {
  /** One way. */
  delayMs(): number;
  /** How many times a message of moves arrives, in either direction. */
  copies?(): number;
  /** How long one end takes to notice that the connection is gone. */
  noticeMs?(): number;
}

const PASSING = ['offline', 'unavailable', 'internal', 'rate_limited'];

/** Each connection keeps its messages in order, like TCP, and loses those in flight when it is cut. */
export class SimulatedLink implements Link {
  private connection: {
    isCut: boolean;
    session?: ClientSession;
    server?: Stage['server'];
    upMs: number;
    downMs: number;
  } | null = null;
  private isClosed = false;
  /** The codes of the refusals that the server has sent. */
  readonly refusals: string[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly code: string,
    private readonly listener: LinkListener,
    private readonly weather: Weather = { delayMs: () => 1 },
  ) {
    stage.clock.after(0, () => this.connect());
  }

  send(name: string, ...values: unknown[]) {
    const { connection } = this;
    if (!connection?.session) return;
    const sent = values.map((value) =>
      typeof value === 'function' ? (reply) => this.travel(connection, 'downMs', () => value(reply)) : value,
    );
    const copies = name === 'move' ? Math.max(1, this.weather.copies?.() ?? 1) : 1;
    for (let copy = 0; copy < copies; copy++)
      this.travel(connection, 'upMs', () =>
        this.stage.onServer(() => connection.isCut || connection.session!.receive(name, sent)),
      );
  }

  reconnect() {
    this.drop(this.connection, new Refusal('offline'));
  }

  close() {
    this.isClosed = true;
    this.reconnect();
  }

  /** The network fails. Each end finds out in its own time. */
  cut(connection = this.connection) {
    if (!connection || connection.isCut) return;
    connection.isCut = true;
    const later = (callback) => this.stage.clock.after(this.weather.noticeMs?.() ?? 1, callback);
    later(() =>
      this.stage.onServer(() => connection.server === this.stage.server && connection.session?.dropped()),
    );
    later(() => this.drop(connection, new Refusal('offline')));
  }

  private drop(connection, refusal: Refusal) {
    if (!connection || connection !== this.connection) return;
    this.cut();
    this.connection = null;
    connection.server?.links.delete(this);
    if (this.isClosed) return;
    if (!PASSING.includes(refusal.code)) return this.listener.closed(refusal);
    this.listener.dropped();
    this.stage.clock.after(this.stage.dice.between(50, 500), () => this.connect());
  }

  private connect() {
    if (this.isClosed) return;
    const { server } = this.stage;
    const connection = (this.connection = {
      isCut: false,
      server,
      upMs: 0,
      downMs: 0,
      session: undefined as ClientSession | undefined,
    });
    if (!server) return this.cut();
    server.links.add(this);
    const handshake = { ...this.listener.handshake() };
    const enter = (room) => {
      if (connection.isCut) return;
      if (!(room instanceof Room)) throw new Refusal('unknown_room');
      const wire = { send: (json) => this.deliver(connection, json), close() {} };
      connection.session = server.joiner.join(room, server.joiner.check(room, handshake), wire);
    };
    const refuse = (error) => {
      if (!(error instanceof Refusal) && error.message !== 'Storage is away.')
        this.stage.errors.push({ message: 'a join failed', err: error });
      this.travel(connection, 'downMs', () =>
        this.drop(connection, error instanceof Refusal ? error : new Refusal('unavailable')),
      );
    };
    void this.stage.clock
      .sleep(this.weather.delayMs())
      .then(() => new Promise<void>((resolve) => this.stage.onServer(resolve)))
      .then(() => server.rooms.find(this.code))
      .then(enter)
      .catch(refuse);
  }

  private deliver(connection, json: string) {
    const message = JSON.parse(json);
    const onlyMoves = message.length === 1;
    const [name, ...values] = onlyMoves ? ['updates', ...message] : message;
    for (let copies = onlyMoves ? (this.weather.copies?.() ?? 1) : 1; copies > 0; copies--) {
      this.travel(connection, 'downMs', () => {
        if (name === 'refused') this.refusals.push(values[0].code);
        if (name === 'closed') this.drop(connection, new Refusal(values[0].code));
        else this.listener.messages[name](...values);
      });
    }
  }

  private travel(connection, direction: 'upMs' | 'downMs', arrive: () => void) {
    const { clock } = this.stage;
    connection[direction] = Math.max(connection[direction], clock.now() + this.weather.delayMs());
    clock.after(connection[direction] - clock.now(), () => connection.isCut || arrive());
  }
}
