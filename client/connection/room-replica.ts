import type { CancelTimer, Clock } from '../../shared/clock.js';
import { MAX_MOVES_PER_RACE } from '../../shared/protocol/limits.js';
import { PROTOCOL_VERSION } from '../../shared/protocol/messages.js';
import type { Handshake, Reply, Snapshot, Update } from '../../shared/protocol/messages.js';
import { batchFollows, parseMoveBatch } from '../../shared/protocol/move-batch.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import type { Arrival, Command } from '../../shared/protocol/schemas.js';
import type { Move } from '../../shared/rules/move.js';
import { applyEvent, type RoomEvent } from '../../shared/race/events.js';
import { parsePlainState } from '../../shared/race/plain.js';
import {
  applyMove,
  deadlineMsOf,
  findPerson,
  isDone,
  isFinal,
  isRunning,
  phaseOf,
  seatOf,
  type Race,
  type RoomState,
} from '../../shared/race/state.js';
import type { Link, OpenLink } from './link.js';
import { Outbox } from './outbox.js';
import { OwnMoves, type MoveStorage } from './own-moves.js';
import { ServerClock } from './server-clock.js';
import type { ConnectionView } from './view.js';

export interface ReplicaOptions extends Arrival {
  token: string;
  storage?: MoveStorage;
}

export interface ReplicaListener {
  changed(): void;
  event(event: RoomEvent): void;
  /** A move that was not made through this replica. */
  moved(seat: number, move: Move, delayMs: number): void;
}

/** After a refused move, so that a lasting disagreement cannot become a flood. */
const RESEND_PAUSE_MS = 200;

/** `before` is the race as last seen, and `after` as the server has it now. */
function hasUncountedMoves(own: OwnMoves | null, before: Race | null, after: Race | null): boolean {
  if (!own || before?.over) return false;
  const isSameRace = after?.id === own.race.id;
  if (isSameRace && !after.over) return false;
  const racer = (isSameRace ? after : before)?.racers[own.seat];
  return racer !== undefined && own.moves.length > racer.moves;
}

/** Keeps a copy of a room's state in step with the server, and this player's moves ahead of it. */
export class RoomReplica {
  /** What the server has confirmed. Null until the first snapshot. */
  state: RoomState | null = null;
  you = '';
  own: OwnMoves | null = null;
  connection: ConnectionView = { status: 'reconnecting', closedBecause: null };
  /** The race ended while this client was away, and some of its moves were too late to count. */
  missedEnd = false;
  closedWith: Refusal | null = null;
  readonly serverClock: ServerClock;
  private readonly link: Link;
  private outbox: Outbox | null = null;
  private awaitingSnapshot = true;
  private cancelStart: CancelTimer | null = null;
  private awaitedStartMs: number | undefined;
  private readonly unanswered = new Set<(reply: Reply) => void>();

  constructor(
    openLink: OpenLink,
    private readonly clock: Clock,
    readonly options: ReplicaOptions,
    private readonly listener: ReplicaListener,
  ) {
    this.serverClock = new ServerClock(clock);
    this.link = openLink({
      handshake: () => this.handshake(),
      dropped: () => this.goOffline({ status: 'reconnecting', closedBecause: null }),
      closed: (refusal) => this.close(refusal),
      messages: {
        snapshot: (snapshot) => this.takeSnapshot(snapshot),
        updates: (...updates) => this.takeUpdates(updates),
        clock: (nowMs, roundTripMs) => this.takeClock(nowMs, roundTripMs),
        // A refused move is followed by a snapshot, which is all that is needed to recover.
        refused: () => undefined,
      },
    });
  }

  /** Shows the move at once and sends it when it can. Returns why not, or null. */
  move(move: Move): RefusalCode | null {
    const { own } = this;
    const race = this.state?.race ?? null;
    const phase = phaseOf(race, this.serverClock.now());
    if (this.closedWith) return this.closedWith.code;
    if (phase === 'lobby' || phase === 'countdown') return 'not_started';
    if (phase === 'finished') return 'race_over';
    if (!own) return 'not_racing';
    const racer = race!.racers[own.seat]!;
    const elapsedMs = own.elapsedMs();
    if (elapsedMs < 0) return 'not_started';
    if (racer.startDelayMs + elapsedMs > deadlineMsOf(race!, racer)) return 'race_over';
    if (own.board.isAt(race!.goal) || isDone(racer)) return 'already_done';
    if (own.moves.length >= MAX_MOVES_PER_RACE) return 'too_many_moves';
    const illegal = own.play(move);
    if (illegal !== null) return illegal;
    this.outbox?.send();
    this.listener.changed();
    return null;
  }

  async command(command: Command): Promise<void> {
    if (this.connection.status !== 'online') throw this.closedWith ?? new Refusal('offline');
    const reply = await new Promise<Reply>((resolve) => {
      const answer = (reply: Reply): void => {
        this.unanswered.delete(answer);
        resolve(reply);
      };
      this.unanswered.add(answer);
      this.link.send('command', command, answer);
    });
    if (!reply.ok) throw Refusal.fromJSON(reply);
  }

  close(refusal: Refusal): void {
    if (this.closedWith) return;
    this.closedWith = refusal;
    this.link.close();
    this.cancelStart?.();
    this.goOffline({ status: 'closed', closedBecause: refusal.code });
  }

  private handshake(): Handshake {
    const { token, name, language, bot, projector } = this.options;
    // A watcher who comes back must not be handed a seat that they never asked for.
    const watch = this.state ? !findPerson(this.state, this.you)?.seated : this.options.watch;
    return { protocol: PROTOCOL_VERSION, token, name, language, bot, watch, projector };
  }

  private goOffline(connection: ConnectionView): void {
    this.connection = connection;
    this.awaitSnapshot();
    const { code, message } = this.closedWith ?? new Refusal('offline');
    for (const answer of this.unanswered) answer({ ok: false, code, message });
    this.listener.changed();
  }

  private awaitSnapshot(): void {
    this.awaitingSnapshot = true;
    this.closeOutbox();
  }

  private takeSnapshot({ number, state, you, moves, nowMs }: Snapshot): void {
    const afterRefusal = this.connection.status === 'online';
    if (!afterRefusal) this.serverClock.reset(nowMs);
    const before = this.state?.race ?? null;
    this.state = parsePlainState(state);
    this.you = you;
    this.connection = { status: 'online', closedBecause: null };
    this.awaitingSnapshot = false;
    this.link.send('synced', number);
    this.closeOutbox();
    const ownBefore = this.own;
    this.followRace();
    if (!afterRefusal) this.missedEnd ||= hasUncountedMoves(ownBefore ?? this.own, before, this.state.race);
    this.own?.reconcile(moves);
    this.outbox?.sendSoon(afterRefusal ? RESEND_PAUSE_MS : 0);
    this.listener.changed();
  }

  private takeUpdates(updates: Update[]): void {
    for (const update of updates) {
      if (this.awaitingSnapshot) break;
      if (typeof update === 'string' ? this.takeMoves(update) : this.takeEvent(update)) continue;
      this.awaitSnapshot();
      this.command({ type: 'resync' }).catch(() => {
        if (this.connection.status === 'online') this.link.reconnect();
      });
    }
    this.listener.changed();
  }

  /** Like `takeMoves`, returns false if this copy of the room turns out to differ from the server's. */
  private takeEvent(event: RoomEvent): boolean {
    if (event.type === 'ended' && event.moveCount !== this.state!.race?.moveCount) return false;
    if (event.type === 'countdown') this.missedEnd = false;
    applyEvent(this.state!, event);
    this.followRace();
    this.listener.event(event);
    return true;
  }

  private takeMoves(batch: string): boolean {
    const { race } = this.state!;
    if (!race || !batchFollows(batch, race.moveCount)) return false;
    for (const { seat, move, atMs } of parseMoveBatch(batch)) {
      const racer = race.racers[seat];
      if (!racer || applyMove(race, seat, move) !== null) return false;
      const isOwn = seat === this.own?.seat;
      const fromElsewhere = !isOwn || this.own!.confirm(racer.moves - 1, move);
      if (isOwn) this.outbox?.confirm(racer.moves, fromElsewhere);
      if (fromElsewhere) this.listener.moved(seat, move, atMs);
    }
    return true;
  }

  private takeClock(nowMs: number, roundTripMs: number): void {
    this.link.send('clock');
    this.serverClock.refine(nowMs, roundTripMs);
    this.awaitStart();
  }

  /** Brings the kept moves, the outbox and the countdown in line with the room's current race. */
  private followRace(): void {
    const { race } = this.state!;
    const seat = seatOf(race, this.you);
    if (this.own?.race.id !== race?.id) {
      this.closeOutbox();
      const elapsedMs = (): number => this.serverClock.now() - this.ownStartMs();
      this.own = race && seat !== -1 ? new OwnMoves(race, seat, elapsedMs, this.options.storage) : null;
    }
    if (race && isFinal(race)) this.own?.forget();
    const racer = race?.racers[seat];
    if (this.own && isRunning(race) && racer && !isDone(racer)) {
      this.outbox ??= new Outbox(this.own, racer.moves, this.link, this.clock);
    } else {
      this.closeOutbox();
    }
    this.awaitStart();
  }

  /** No message marks the race's start, or this seat's: every client counts down to them by itself. */
  private awaitStart(): void {
    this.cancelStart?.();
    const nowMs = this.serverClock.now();
    const nextMs = [this.state?.race?.startsAtMs ?? 0, this.ownStartMs()].find((atMs) => atMs > nowMs);
    const hasBegun = this.awaitedStartMs !== undefined && this.awaitedStartMs <= nowMs;
    this.awaitedStartMs = nextMs;
    this.cancelStart = nextMs ? this.clock.after(Math.ceil(nextMs - nowMs), () => this.awaitStart()) : null;
    if (hasBegun) this.listener.changed();
  }

  /** By the server's clock. */
  private ownStartMs(): number {
    const race = this.state?.race;
    return race ? race.startsAtMs + (race.racers[this.own?.seat ?? -1]?.startDelayMs ?? 0) : 0;
  }

  private closeOutbox(): void {
    this.outbox?.close();
    this.outbox = null;
  }
}
