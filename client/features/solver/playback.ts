import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { DiskMove } from '../../../shared/rules/move.js';
import type { Timeline } from './timeline.js';

/** Moves a second. */
export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 60, 1e3, 1e6, 1e9];
export const USUAL_SPEED = 2;

const LONGEST_TRAVEL_MS = 450;
const SHORTEST_TRAVEL_MS = 40;
/** A hidden tab gets no frames, and should not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

/** Where in a timeline the page is, and the clock that carries it on. */
export class Playback implements ReactiveController {
  /** How many moves have been made. */
  moves = 0n;
  /** How many calls deep the recursion has been stepped into since the last move, or 0 if it has not. */
  depth = 0;
  speed = USUAL_SPEED;
  /** How long the board should take over the last change: disks fly for one move, but not for a jump. */
  travelMs = 0;
  private frame: number | null = null;
  private readonly leftAt = new WeakMap<Timeline, bigint>();

  constructor(
    private readonly host: ReactiveControllerHost,
    public timeline: Timeline,
  ) {
    host.addController(this);
  }

  get playing(): boolean {
    return this.frame !== null;
  }

  get movesLeft(): bigint {
    return this.timeline.length - this.moves;
  }

  get upcoming(): DiskMove | null {
    return this.movesLeft > 0n ? this.timeline.moveAt(this.moves + 1n) : null;
  }

  hostDisconnected(): void {
    this.pause();
  }

  /** How far a timeline has been played, be it the loaded one or an earlier one. */
  movesIn(timeline: Timeline): bigint {
    return timeline === this.timeline ? this.moves : (this.leftAt.get(timeline) ?? 0n);
  }

  /** Turns to another timeline, paused where that was left. */
  load(timeline: Timeline): void {
    if (timeline === this.timeline) return;
    const moves = this.movesIn(timeline);
    this.leftAt.set(this.timeline, this.moves);
    this.timeline = timeline;
    this.seek(moves);
    this.travelMs = 0;
  }

  /** Pauses at the nearest point that the timeline has. */
  seek(moves: bigint, depth = 0): void {
    this.pause();
    this.goTo(moves);
    this.depth = depth;
  }

  step(by: bigint): void {
    this.seek(this.moves + by);
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.host.requestUpdate();
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  play(): void {
    this.pause();
    const restarts = this.movesLeft === 0n;
    if (restarts) this.goTo(0n);
    // The first move answers the button at once, unless the start has yet to be seen.
    let due = restarts ? 0 : 1;
    let lastMs: number | null = null;
    const tick = (nowMs: number): void => {
      due += (Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS) / 1000) * this.speed;
      lastMs = nowMs;
      if (due >= 1) this.goTo(this.moves + BigInt(Math.floor(due)));
      due %= 1;
      if (this.movesLeft === 0n) this.pause();
      else this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
    this.host.requestUpdate();
  }

  private goTo(wanted: bigint): void {
    const { length } = this.timeline;
    const moves = wanted < 0n ? 0n : wanted > length ? length : wanted;
    const travelMs = Math.min(LONGEST_TRAVEL_MS, 750 / (this.playing ? this.speed : USUAL_SPEED));
    const isOneMove = Math.abs(Number(moves - this.moves)) === 1;
    this.travelMs = isOneMove && travelMs >= SHORTEST_TRAVEL_MS ? travelMs : 0;
    this.moves = moves;
    this.depth = 0;
    this.host.requestUpdate();
  }
}
