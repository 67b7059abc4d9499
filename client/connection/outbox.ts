import type { CancelTimer, Clock } from '../../shared/clock.js';
import { makeTimedMoves } from '../../shared/notation/timed-moves.js';
import { movesAllowed } from '../../shared/protocol/limits.js';
import type { Link } from './link.js';
import type { OwnMoves } from './own-moves.js';

const PACING_MS = 30;
/** With their times, this many fit in a message. */
const MOVES_PER_MESSAGE = 1000;
/** The server confirms a move within a fraction of this, so silence this long means a dead link. */
const SILENCE_MS = 4000;

/** Sends a seat's moves as fast as the limits allow, and notices when nothing comes back. */
export class Outbox {
  private sent: number;
  private confirmed: number;
  private cancelPacing: CancelTimer | null = null;
  private cancelWatch: CancelTimer | null = null;

  /** `confirmed` is how many of `own` the server has. */
  constructor(
    private readonly own: OwnMoves,
    confirmed: number,
    private readonly link: Link,
    private readonly clock: Clock,
  ) {
    this.sent = confirmed;
    this.confirmed = confirmed;
  }

  send(): void {
    const { moves, race } = this.own;
    const end = Math.min(moves.length, movesAllowed(this.own.elapsedMs()), this.sent + MOVES_PER_MESSAGE);
    if (end > this.sent) {
      // With its time in it each text would be new, and the server's `JSON.parse` keeps every new short string.
      const fromMs = moves[this.sent]!.atMs;
      this.link.send('move', race.id, this.sent, makeTimedMoves(moves.slice(this.sent, end), fromMs), fromMs);
      this.sent = end;
      this.watch();
    }
    if (this.sent < moves.length) this.sendSoon();
  }

  sendSoon(delayMs = PACING_MS): void {
    this.cancelPacing ??= this.clock.after(delayMs, () => {
      this.cancelPacing = null;
      this.send();
    });
  }

  /** The server has `count` moves. If the last came from another tab, what was sent after it is void. */
  confirm(count: number, fromElsewhere: boolean): void {
    this.confirmed = count;
    this.sent = fromElsewhere ? count : Math.max(this.sent, count);
  }

  close(): void {
    this.cancelPacing?.();
    this.cancelWatch?.();
  }

  private watch(): void {
    const before = this.confirmed;
    this.cancelWatch ??= this.clock.after(SILENCE_MS, () => {
      this.cancelWatch = null;
      if (this.confirmed === this.sent) return;
      if (this.confirmed === before) this.link.reconnect();
      else this.watch();
    });
  }
}
