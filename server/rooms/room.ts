import type { CancelTimer } from '../../shared/clock.js';
import { EMPTY_ROOM_MS } from '../../shared/protocol/limits.js';
import type { PackedMove } from '../../shared/protocol/move-batch.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import type { Move } from '../../shared/puzzle/move.js';
import { applyEvent, type RoomEvent } from '../../shared/race/events.js';
import { parsePlainState } from '../../shared/race/plain.js';
import { isRunning, seatOf, type RoomState } from '../../shared/race/state.js';
import { obey, type RoomCommand } from './commands.js';
import { Ledger } from './ledger.js';
import { lineUp } from './line-up.js';
import type { Backstage, SavedRoom } from './record.js';
import { Referee } from './referee.js';
import { Roster, type Visitor } from './roster.js';
import type { World } from './world.js';

/** Hears everything that happens in a room, in order. */
export interface Audience {
  event(event: RoomEvent): void;
  move(played: PackedMove, by: Visitor | null): void;
}

/**
 * The authority over one room: commands and moves in, events out. After anything but a plain move it
 * reviews its deadlines and sets one timer for the next, so no timer can outlive the reason for it.
 */
export class Room {
  readonly state: RoomState;
  readonly backstage: Backstage;
  readonly roster: Roster;
  readonly ledger: Ledger;
  /** Null between races. */
  referee: Referee | null = null;
  audience: Audience | null = null;
  /** A closing room takes nobody in, and is shut once its end is saved. */
  status: 'open' | 'closing' | 'shut' = 'open';
  private cancelReview: CancelTimer | null = null;
  private acting = false;

  constructor(
    saved: SavedRoom,
    readonly world: World,
    private readonly onShut: () => void,
  ) {
    const { state, unannounced, ...backstage } = saved.record;
    this.backstage = { ...backstage, unannounced: [] };
    this.state = parsePlainState(state);
    for (const event of unannounced) applyEvent(this.state, event);
    const people = this.state.people.map((person) => ({ ...person, present: false }));
    Object.assign(this.state, { people, watchers: 0, saving: saved.epoch > 0 });

    const { race } = this.state;
    const chunks = saved.chunks.filter(({ raceId }) => raceId === race?.id);
    this.roster = new Roster(this);
    if (isRunning(race)) this.referee = new Referee(this, race, chunks);
    this.ledger = new Ledger(this, { ...saved, chunks });
    this.cancelReview = this.after(0, () => this.act());
  }

  now(): number {
    return this.world.clock.now();
  }

  /** A race is running, or about to be announced. */
  isBusy(): boolean {
    return this.referee !== null || this.ledger.isHolding('countdown');
  }

  hasClosed(): boolean {
    return this.status === 'closing' && !this.isBusy();
  }

  movesOf(personId: string): string {
    return this.referee?.logs[seatOf(this.state.race, personId)]?.letters() ?? '';
  }

  arrive(visitor: Visitor, wantsSeat: boolean): void {
    this.act(() => this.roster.arrive(visitor, wantsSeat));
  }

  depart(visitor: Visitor): void {
    this.act(() => this.roster.depart(visitor));
  }

  /** Returns why the moves, or the rest of them, were refused. */
  submit(visitor: Visitor, raceId: string, sequence: number, moves: Move[]): RefusalCode | null {
    if (this.referee?.race.id !== raceId) return this.state.race ? 'race_over' : 'not_started';
    return this.referee.submit(visitor, sequence, moves);
  }

  /** `done` is called once what the command did has been announced. */
  command(visitor: Visitor, command: RoomCommand, done: (refusal: Refusal | null) => void): void {
    this.ledger.whenCaughtUp(() => {
      let refusal: Refusal | null = null;
      this.act(() => {
        try {
          if (visitor.isOpen) obey(this, visitor, command);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          refusal = error;
        }
      });
      this.ledger.whenCaughtUp(() => done(refusal));
    });
  }

  startRace(): void {
    const race = lineUp(this);
    this.referee?.dismiss();
    this.ledger.announceOnceSaved({ type: 'countdown', race });
  }

  emit(event: RoomEvent): void {
    applyEvent(this.state, event);
    if (event.type === 'countdown') this.referee = new Referee(this, this.state.race!);
    if (event.type === 'ended') this.referee = null;
    if (event.type !== 'reaction') this.ledger.noteChange();
    this.audience?.event(event);
  }

  moved(played: PackedMove, by: Visitor | null): void {
    this.audience?.move(played, by);
    this.ledger.noteMove();
  }

  /** Ends any race, saves it, and then deletes the room. */
  close(): void {
    this.act(() => {
      this.status = 'closing';
      this.ledger.noteChange();
    });
  }

  /** Stops at once, and leaves storage as it is. After a passing `code`, clients come back to restore it. */
  shut(code: RefusalCode): void {
    if (this.status === 'shut') return;
    this.status = 'shut';
    this.cancelReview?.();
    this.referee?.dismiss();
    this.roster.closeAll(code);
    this.onShut();
  }

  after(delayMs: number, callback: () => void): CancelTimer {
    return this.world.clock.after(delayMs, () => this.guard(callback));
  }

  /** Runs `work` so that a fault in it ends at this room. */
  guard<Result>(work: () => Result): Result | undefined {
    try {
      return this.status === 'shut' ? undefined : work();
    } catch (error) {
      this.world.log.error(
        { err: error, roomId: this.backstage.id },
        'a room failed, and restarts from its last save',
      );
      this.shut('internal');
      return undefined;
    }
  }

  /** Makes a change, and then sees what follows from it. */
  act(change?: () => void): void {
    if (this.acting) return change?.();
    this.acting = true;
    this.guard(() => {
      change?.();
      this.review();
    });
    this.acting = false;
  }

  private review(): void {
    const closesAtMs = (this.roster.emptySinceMs ?? Infinity) + EMPTY_ROOM_MS;
    if (this.status === 'open' && this.now() >= closesAtMs) this.close();
    if (this.status === 'closing') this.referee?.stop();
    const nextMs = Math.min(
      this.roster.review(),
      this.referee?.review() ?? this.startByItself(),
      this.ledger.review(),
      this.status === 'open' ? closesAtMs : Infinity,
    );
    this.cancelReview?.();
    this.cancelReview = this.after(nextMs - this.now(), () => this.act());
  }

  private startByItself(): number {
    const { autoStartAtMs, people, settings, race } = this.state;
    const present = people.filter((person) => person.seated && person.present);
    if (autoStartAtMs === null || present.length === 0 || this.isBusy()) return Infinity;
    const allThere = race ? present.every(({ ready }) => ready) : present.length === settings.seats;
    if (!allThere && this.now() < autoStartAtMs) return autoStartAtMs;
    for (const { id } of people.filter((person) => !person.present))
      this.roster.update(id, { seated: false });
    this.startRace();
    return Infinity;
  }
}
