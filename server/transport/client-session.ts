import type { Language } from '../../shared/languages.js';
import { parseSentMoves } from '../../shared/notation/timed-moves.js';
import {
  MAX_COMMANDS_PER_SECOND,
  MAX_MOVES_PER_MESSAGE,
  MAX_REFUSALS_PER_SECOND,
} from '../../shared/protocol/limits.js';
import type { Reply, NamedEvents } from '../../shared/protocol/messages.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import { commandSchema, parsePayload, type Command } from '../../shared/protocol/schemas.js';
import { makePlainState } from '../../shared/race/plain.js';
import { seatOf } from '../../shared/race/state.js';
import type { Room } from '../rooms/room.js';
import type { Visitor, Client } from '../rooms/presence.js';
import type { Feed, Reader } from './feed.js';
import { PerSecond } from './per-second.js';

/** The server's end of a connection. */
export interface Wire {
  /** Sends a message that is already JSON: its name and values in an array. */
  send(json: string): void;
  close(): void;
}

export interface Tally {
  moves: number;
  refused(code: RefusalCode): void;
}

const LAG_SAMPLES = 3;

const isInteger = (value: unknown): value is number => Number.isSafeInteger(value);

/** One connection's conversation with a room. Nothing that it receives is trusted. */
export class ClientSession implements Client, Reader {
  readonly id: string;
  readonly bot: boolean;
  readonly projector: boolean;
  readonly language?: Language;
  name: string;
  isOpen = true;
  seat = -1;
  lowestRoundTripMs: number | null = null;
  cursor = 0;
  dueTick: number | null = null;
  takesPart = false;
  private snapshots = 0;
  private isSynced = false;
  private probedAtMs: number | null = null;
  private probesLeft = 0;
  private readonly commands = new PerSecond();
  private readonly refusals = new PerSecond();

  constructor(
    identity: Visitor & { projector?: boolean },
    private readonly room: Room,
    private readonly feed: Feed,
    private readonly wire: Wire,
    private readonly tally: Tally,
  ) {
    ({ id: this.id, name: this.name, bot: this.bot, projector: this.projector = false } = identity);
    this.language = identity.language;
  }

  enter(wantsSeat: boolean): void {
    this.room.arrive(this, wantsSeat);
    if (!this.isOpen) return;
    this.sendSnapshot();
    if (this.takesPart) this.prepareForRace();
  }

  receive(name: unknown, values: unknown[]): void {
    if (!this.isOpen) return;
    this.room.guard(() => {
      if (name === 'move') this.takeMoves(values[0], values[1], values[2], values[3]);
      else if (name === 'command') this.takeCommand(values[0], values[1]);
      else if (name === 'synced') this.isSynced ||= values[0] === this.snapshots;
      else if (name === 'clock') this.takeProbe();
      else this.refuse(new Refusal('malformed'));
    });
  }

  flush(): void {
    this.dueTick = null;
    const json = this.isOpen ? this.feed.read(this) : null;
    if (json !== null) this.wire.send(json);
  }

  prepareForRace(): void {
    this.seat = seatOf(this.room.state.race, this.id);
    this.probesLeft = LAG_SAMPLES;
    if (this.probedAtMs === null) this.probe();
  }

  close(code: RefusalCode): void {
    if (!this.isOpen) return;
    this.tally.refused(code);
    this.send('closed', new Refusal(code).toJSON());
    this.dropped();
    this.wire.close();
  }

  /** The connection has ended. The seat outlives it. */
  dropped(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.feed.remove(this);
    this.room.depart(this);
  }

  private takeMoves(raceId: unknown, sequence: unknown, text: unknown, time: unknown): void {
    if (!this.isSynced) return;
    // A sender's callback would come in the same place.
    const fromMs = typeof time === 'function' ? 0 : (time ?? 0);
    // Checked by hand because this is the one message that comes thousands of times a second.
    const moves = (typeof text === 'string' && isInteger(fromMs) && parseSentMoves(text, fromMs)) || [];
    const fits = moves.length > 0 && moves.length <= MAX_MOVES_PER_MESSAGE;
    const wellFormed = fits && typeof raceId === 'string' && isInteger(sequence);
    const code = wellFormed ? this.room.submit(this, raceId, sequence, moves) : 'malformed';
    if (code === null) return;
    this.refuse(new Refusal(code));
    this.sendSnapshot();
  }

  private takeCommand(payload: unknown, reply: unknown): void {
    const answer = (refusal: Refusal | null): void => {
      this.flush();
      if (typeof reply !== 'function') return refusal ? this.refuse(refusal) : undefined;
      if (refusal) this.tally.refused(refusal.code);
      (reply as (reply: Reply) => void)(refusal ? { ok: false, ...refusal.toJSON() } : { ok: true });
    };
    if (this.commands.add(this.room.now()) > MAX_COMMANDS_PER_SECOND)
      return answer(new Refusal('rate_limited'));
    let command: Command;
    try {
      command = parsePayload(commandSchema, payload);
    } catch (refusal) {
      return answer(refusal as Refusal);
    }
    if (command.type !== 'resync') return this.room.command(this, command, answer);
    this.sendSnapshot();
    answer(null);
  }

  private refuse(refusal: Refusal): void {
    if (this.refusals.add(this.room.now()) > MAX_REFUSALS_PER_SECOND) return this.close('rate_limited');
    this.tally.refused(refusal.code);
    this.send('refused', refusal.toJSON());
  }

  private sendSnapshot(): void {
    if (!this.isOpen) return;
    const { room, id } = this;
    if (this.snapshots > 0) this.flush();
    this.isSynced = false;
    this.feed.add(this);
    const state = makePlainState(room.state);
    this.send('snapshot', {
      number: ++this.snapshots,
      state,
      you: id,
      moves: room.movesOf(id),
      nowMs: room.now(),
    });
  }

  private probe(): void {
    this.probedAtMs = this.room.now();
    // A lone sample may have sat through a stall, so only the last probe tells the lag.
    this.send('clock', this.probedAtMs, this.probesLeft === 1 ? (this.lowestRoundTripMs ?? 0) : 0);
  }

  private takeProbe(): void {
    if (this.probedAtMs === null) return;
    this.lowestRoundTripMs = Math.min(this.lowestRoundTripMs ?? Infinity, this.room.now() - this.probedAtMs);
    this.probedAtMs = null;
    if (--this.probesLeft > 0) this.probe();
  }

  private send<Name extends keyof NamedEvents>(name: Name, ...values: Parameters<NamedEvents[Name]>): void {
    this.wire.send(JSON.stringify([name, ...values]));
  }
}
