import type { ReactiveControllerHost } from 'lit';

/** A hidden tab gets no frames, and should not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

/** Something to play, from 0 to `length` units: the moves of a solve, or the milliseconds of a race. */
export interface Track {
  readonly length: bigint;
}

export interface PlaybackOptions {
  speed: number;
  /** How many units pass in a second at speed 1. */
  unitsPerSecond: number;
  /** Goes a move on or back, where a move is not one unit. */
  step?: (by: 1 | -1) => void;
}

/** A place in a track, and the clock that carries it on. It renders its host again at every change. */
export class Playback<Played extends Track = Track> {
  at = 0n;
  /** Which of several stops at one place is meant, such as two moves in one millisecond. Moving on forgets it. */
  stop: number | null = null;
  /** How far the last change went. */
  stride = 0n;
  speed: number;
  private frame: number | null = null;
  private readonly leftAt = new WeakMap<Played, bigint>();

  constructor(
    private readonly host: ReactiveControllerHost,
    public track: Played,
    private readonly options: PlaybackOptions,
  ) {
    this.speed = options.speed;
    host.addController({ hostDisconnected: () => this.pause() });
  }

  get playing(): boolean {
    return this.frame !== null;
  }

  get remaining(): bigint {
    return this.track.length - this.at;
  }

  /** How far a track has been played, be it the loaded one or an earlier one. */
  placeIn(track: Played): bigint {
    return track === this.track ? this.at : (this.leftAt.get(track) ?? 0n);
  }

  /** Turns to another track, paused where that was left. */
  load(track: Played): void {
    if (track === this.track) return;
    this.leftAt.set(this.track, this.at);
    this.at = this.placeIn(track);
    this.track = track;
    this.seek(this.at);
  }

  /** Pauses at the nearest place that the track has. */
  seek(at: bigint, stop: number | null = null): void {
    this.pause();
    this.goTo(at);
    this.stop = stop;
  }

  step(by: 1 | -1): void {
    if (this.options.step) this.options.step(by);
    else this.seek(this.at + BigInt(by));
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
    const restarts = this.remaining === 0n;
    if (restarts) this.goTo(0n);
    // The first unit answers the button at once, unless the start has yet to be seen.
    let due = restarts ? 0 : 1;
    let lastMs: number | null = null;
    const tick = (nowMs: number): void => {
      const seconds = Math.min(nowMs - (lastMs ?? nowMs), LONGEST_FRAME_MS) / 1000;
      due += seconds * this.speed * this.options.unitsPerSecond;
      lastMs = nowMs;
      if (due >= 1) this.goTo(this.at + BigInt(Math.floor(due)));
      due %= 1;
      if (this.remaining > 0n) this.frame = requestAnimationFrame(tick);
      else this.pause();
    };
    this.frame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.frame !== null) cancelAnimationFrame(this.frame);
    this.frame = null;
    this.host.requestUpdate();
  }

  private goTo(wanted: bigint): void {
    const { length } = this.track;
    const at = wanted < 0n ? 0n : wanted > length ? length : wanted;
    this.stride = at - this.at;
    this.at = at;
    this.stop = null;
    this.host.requestUpdate();
  }
}
