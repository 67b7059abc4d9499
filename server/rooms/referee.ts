import type { CancelTimer } from '../../shared/clock.js';
import { parseTimedMoves } from '../../shared/notation/timed-moves.js';
import {
  AWAY_MS,
  EARLY_MOVE_MS,
  MAX_LAG_CREDIT_MS,
  MAX_MOVES_PER_RACE,
  MAX_RACE_MS,
  movesAllowed,
} from '../../shared/protocol/limits.js';
import { packMove } from '../../shared/protocol/move-batch.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import { Board } from '../../shared/puzzle/board.js';
import { GOAL_PEG, type Move } from '../../shared/puzzle/move.js';
import { applyMove } from '../../shared/race/events.js';
import { makePlainRace } from '../../shared/race/plain.js';
import { rankRace } from '../../shared/race/ranking.js';
import { DEFAULT_SETTINGS, isDone, seatOf, type Race, type Racer } from '../../shared/race/state.js';
import { Bots } from './bots.js';
import { MoveLog } from './move-log.js';
import type { MoveChunk } from './record.js';
import type { Room } from './room.js';
import type { Visitor } from './roster.js';

/** Runs one race: judges its moves, plays its bots, and decides when places are final and when it ends. */
export class Referee {
  readonly logs: MoveLog[];
  private readonly bots: Bots;
  private cancelBots: CancelTimer | null = null;
  private stopped = false;
  /** Race time never runs below this, even on a new machine whose clock is behind the last one's. */
  private earliestMs = 0;

  /** `saved` holds the moves of a race that is being restored. */
  constructor(
    private readonly room: Room,
    readonly race: Race,
    saved?: MoveChunk[],
  ) {
    this.logs = race.racers.map(() => new MoveLog());
    if (saved) this.restore(saved);
    const pace = (): number => room.state.settings.botPace ?? DEFAULT_SETTINGS.botPace!;
    this.bots = new Bots(race.racers, this.raceTimeMs(), pace, room.backstage.challenge?.ghost?.moves);
    this.scheduleBots();
  }

  /** Plays a visitor's moves, which follow their first `sequence`. Stops at the first that is refused. */
  submit(visitor: Visitor, sequence: number, moves: Move[]): RefusalCode | null {
    const { seat } = visitor;
    if (seat === -1) return 'not_racing';
    const sinceStartMs = this.sinceStartMs();
    if (sinceStartMs < -EARLY_MOVE_MS) return 'not_started';
    const atMs = Math.max(this.earliestMs, Math.round(sinceStartMs));
    const log = this.logs[seat]!;
    for (const move of moves) {
      const isRepeat = log.at(sequence)?.move === move;
      if (!isRepeat && sequence !== log.length) return 'out_of_order';
      const refusal = isRepeat ? null : this.play(seat, move, atMs, visitor);
      if (refusal !== null) return refusal;
      sequence++;
    }
    return null;
  }

  giveUp(personId: string): void {
    const seat = seatOf(this.race, personId);
    if (seat === -1) throw new Refusal('not_racing');
    if (!this.hasStopped(this.race.racers[seat]!))
      this.room.emit({ type: 'racer', seat, change: { gaveUp: true } });
  }

  /** Takes no more moves. The next review ends the race. */
  stop(): void {
    if (!this.stopped) this.playBots();
    this.dismiss();
  }

  dismiss(): void {
    this.stopped = true;
    this.cancelBots?.();
  }

  /** Ends the race or gives out places, if it is time. Returns when to look again, by the room's clock. */
  review(): number {
    if (!this.stopped) this.playBots();
    const endsAtMs = Math.min(this.race.startsAtMs + this.limitMs(), this.lastAwaitedAtMs());
    if (this.room.now() >= endsAtMs) this.dismiss();
    // A finish that is still being saved could change the places.
    if (this.room.ledger.isHoldingPlay()) return Infinity;
    if (!this.stopped) return Math.min(endsAtMs, this.placeFinishers());
    this.end();
    return Infinity;
  }

  private play(seat: number, move: Move, atMs: number, visitor: Visitor | null): RefusalCode | null {
    const racer = this.race.racers[seat]!;
    if (this.stopped || atMs > this.limitMs()) return 'race_over';
    if (this.hasStopped(racer)) return 'already_done';
    if (racer.moves >= MAX_MOVES_PER_RACE) return 'too_many_moves';
    if (racer.moves >= movesAllowed(atMs)) return 'too_fast';
    const illegal = applyMove(this.race, seat, move);
    if (illegal !== null) return illegal;
    this.logs[seat]!.push(move, atMs);
    this.room.moved(packMove({ seat, move, atMs }, this.race.moveCount - 1), visitor);
    if (racer.board.isTowerOn(GOAL_PEG)) {
      const lagMs = racer.bot ? 0 : Math.round((visitor?.lowestRoundTripMs ?? 0) / 2);
      const lagCreditMs = Math.min(lagMs, MAX_LAG_CREDIT_MS, atMs);
      this.room.ledger.announceOnceSaved({
        type: 'racer',
        seat,
        change: { timeMs: atMs - lagCreditMs, lagCreditMs },
      });
    }
    return null;
  }

  private hasStopped(racer: Racer): boolean {
    return racer.gaveUp || racer.board.isTowerOn(GOAL_PEG);
  }

  private playBots(): void {
    this.bots.playUntil(Math.min(this.sinceStartMs(), this.limitMs()), (seat, move, atMs) => {
      const refusal = this.play(seat, move, atMs, null);
      if (refusal !== null) throw new Error(`A bot's move was refused: ${refusal}.`);
      return this.hasStopped(this.race.racers[seat]!) ? 'finished' : 'racing';
    });
  }

  private scheduleBots(): void {
    const dueAtMs = this.bots.nextDueAtMs();
    if (dueAtMs > this.limitMs()) return;
    this.cancelBots = this.room.after(dueAtMs - this.sinceStartMs(), () => {
      this.playBots();
      this.scheduleBots();
    });
  }

  /** Until when someone is still worth waiting for. Bots are, only in a race without people. */
  private lastAwaitedAtMs(): number {
    const { racers, startsAtMs } = this.race;
    const hasPeople = racers.some(({ bot }) => !bot);
    // With no host to end it, a stranger who has stopped moving must not keep a finisher waiting.
    const mindsIdlers =
      this.room.state.kind === 'quick' && racers.some(({ bot, timeMs }) => !bot && timeMs !== null);
    const awaitedUntilMs = racers.map((racer, seat) => {
      if (isDone(racer) || (racer.bot && hasPeople)) return -Infinity;
      if (racer.personId === null) return Infinity;
      const idleAtMs = startsAtMs + (this.logs[seat]!.at(racer.moves - 1)?.atMs ?? 0) + AWAY_MS;
      return Math.min(this.room.roster.goneAtMs(racer.personId), mindsIdlers ? idleAtMs : Infinity);
    });
    return Math.max(...awaitedUntilMs);
  }

  /** Gives a place to each finish that no lag credit can overtake. Returns when the next one will be safe. */
  private placeFinishers(): number {
    if (this.race.winner !== 'fastest' || this.room.ledger.isHolding('placed')) return Infinity;
    const safeAtMs = this.race.racers.map(({ timeMs, place }) =>
      timeMs === null || place !== null ? Infinity : this.race.startsAtMs + timeMs + MAX_LAG_CREDIT_MS + 1,
    );
    const soonestMs = Math.min(...safeAtMs);
    const nowMs = this.room.now();
    if (soonestMs > nowMs) return soonestMs;
    const places = rankRace(this.race).map((place, seat) => (safeAtMs[seat]! <= nowMs ? place : null));
    this.room.ledger.announceOnceSaved({ type: 'placed', raceId: this.race.id, places });
    return Infinity;
  }

  private end(): void {
    const { ledger, backstage, state } = this.room;
    const places = rankRace(this.race);
    const racers = this.race.racers.map((racer, seat) => ({ ...racer, place: places[seat]! }));
    ledger.addResult({
      roomId: backstage.id,
      kind: state.kind,
      day: backstage.challenge?.day ?? null,
      race: makePlainRace({ ...this.race, racers, over: true }),
      logs: this.logs.map((log) => log.text()),
    });
    ledger.announceOnceSaved({ type: 'placed', raceId: this.race.id, places });
    ledger.announceOnceSaved({ type: 'ended', moveCount: this.race.moveCount });
  }

  /** The record's boards may be older than the saved moves, so they are played again from the start. */
  private restore(chunks: MoveChunk[]): void {
    const { race } = this;
    Object.assign(race, { interrupted: true, moveCount: 0 });
    race.racers.forEach((racer, seat) => {
      Object.assign(racer, { board: new Board(race.start), moves: 0 });
      for (const { move, atMs } of parseTimedMoves(chunks.map(({ logs }) => logs[seat]).join(''))) {
        if (applyMove(race, seat, move) !== null) throw new Error('A saved move is illegal.');
        this.logs[seat]!.push(move, atMs);
        this.earliestMs = Math.max(
          this.earliestMs,
          racer.place === null ? atMs : atMs + MAX_LAG_CREDIT_MS + 1,
        );
      }
    });
  }

  private sinceStartMs(): number {
    return this.room.now() - this.race.startsAtMs;
  }

  private raceTimeMs(): number {
    return Math.max(this.earliestMs, this.sinceStartMs());
  }

  private limitMs(): number {
    return this.race.timeLimitMs ?? MAX_RACE_MS;
  }
}
