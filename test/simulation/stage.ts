import { RoomClient } from '../../client/connection/room-client.js';
import type { ReplicaOptions } from '../../client/connection/room-replica.js';
import { identify } from '../../server/identity.js';
import { Joiner } from '../../server/transport/joiner.js';
import { Pacer } from '../../server/transport/pacer.js';
import type { RoomPlan } from '../../server/rooms/new-room.js';
import { Rooms } from '../../server/rooms/rooms.js';
import { Dice } from './dice.js';
import { MemoryStore } from './memory-store.js';
import { SimulatedLink, type Weather } from './simulated-link.js';
import { VirtualClock } from './virtual-clock.js';

/** The real rooms and real clients, with the clock, the network and the disk replaced. */
export class Stage {
  readonly clock = new VirtualClock();
  readonly load = { utilization: 0 };
  readonly dice: Dice;
  readonly store: MemoryStore;
  /** What the server has logged as errors. */
  readonly errors: { message: string; err?: Error }[] = [];
  server: { rooms: Rooms; joiner: Joiner; pacer: Pacer; links: Set<SimulatedLink> } | null = null;

  /** How far the server's date is from the true time. */
  private dateErrorMs = 0;
  /** What a paused server has yet to do: its timers, and then all that came from outside. */
  private backlog: { timers: (() => void)[]; input: (() => void)[] } | null = null;

  constructor(seed = 0) {
    this.dice = new Dice(seed);
    this.store = new MemoryStore(this.clock, this.dice);
    this.boot();
  }

  boot() {
    // A dead process has no timers and hears no answers.
    const isAlive = () => this.server?.rooms === rooms;
    const ifAlive = <Result>(answer: Promise<Result>) =>
      answer.finally(() => new Promise<void>((resolve) => this.onServer(() => isAlive() && resolve())));
    // Like a real process, it takes the date once, as it starts.
    const errorAtBootMs = this.dateErrorMs;
    const clock = {
      now: () => this.clock.now() + errorAtBootMs,
      dateOffsetMs: () => this.dateErrorMs - errorAtBootMs,
      after: (delayMs, callback) => {
        let isCancelled = false;
        const fire = () => isAlive() && !isCancelled && callback();
        const cancel = this.clock.after(delayMs, () => this.onServer(fire, 'timers'));
        return () => {
          isCancelled = true;
          cancel();
        };
      },
    };
    const store = {
      create: (record) => ifAlive(this.store.create(record)),
      claim: (code) => ifAlive(this.store.claim(code)),
      paceOf: (playerId) => ifAlive(this.store.paceOf(playerId)),
      save: (saves) => ifAlive(this.store.save(saves)),
    };
    const log = {
      info() {},
      warn() {},
      error: (details, message) => this.errors.push({ ...details, message }),
    };
    const rooms = new Rooms(store, clock, this.dice, log);
    const pacer = new Pacer(clock, this.load);
    this.server = {
      rooms,
      pacer,
      joiner: new Joiner(pacer, { moves: 0, refused() {} }),
      links: new Set(),
    };
  }

  crash() {
    const links = this.server?.links ?? [];
    this.server = null;
    this.backlog = null;
    for (const link of links) link.cut();
  }

  /** As SIGSTOP or a closed laptop would. */
  pause(durationMs: number) {
    if (!this.server || this.backlog) return;
    const backlog = (this.backlog = { timers: [], input: [] });
    void this.clock.sleep(durationMs).then(() => {
      if (this.backlog !== backlog) return;
      this.backlog = null;
      for (const work of [...backlog.timers, ...backlog.input]) work();
    });
  }

  stepDate(byMs: number) {
    this.dateErrorMs += byMs;
  }

  /** Does `work` as soon as the server is not paused. */
  onServer(work: () => void, queue: 'timers' | 'input' = 'input') {
    if (this.backlog) this.backlog[queue].push(work);
    else work();
  }

  /** Lets time pass until `promise` settles. */
  async wait<Result>(promise: Promise<Result>) {
    let settled = false;
    promise.finally(() => (settled = true)).catch(() => 'thrown below');
    for (let waitedMs = 0; !settled; waitedMs += 10) {
      if (waitedMs > 60_000) throw new Error('A promise never settled.');
      await this.clock.run(10);
    }
    return promise;
  }

  /** Makes a room, and returns its code and its maker's token. */
  async open(
    settings: RoomPlan['settings'],
    { mode = 'race', watch = false, ...plan }: Partial<RoomPlan> & { watch?: boolean } = {},
  ) {
    const token = this.dice.id(32);
    const maker = identify(token, { name: 'Ada', watch });
    return { token, code: await this.wait(this.server!.rooms.create({ mode, settings, maker, ...plan })) };
  }

  /** A real client. Its own clock is wrong by up to an hour. */
  connect(code: string, options: Partial<ReplicaOptions> = {}, weather?: Weather) {
    const skewMs = this.dice.between(-3_600_000, 3_600_000);
    const clock = { now: () => this.clock.now() + skewMs, after: this.clock.after };
    let link!: SimulatedLink;
    const open = (listener) => (link = new SimulatedLink(this, code, listener, weather));
    const entered = RoomClient.connect(open, clock, { ...options, token: options.token ?? this.dice.id(32) });
    return { link, entered };
  }

  async join(code: string, options: Partial<ReplicaOptions> = {}, weather?: Weather) {
    const { link, entered } = this.connect(code, options, weather);
    return Object.assign(await this.wait(entered), { link });
  }
}
