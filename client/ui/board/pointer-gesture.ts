import type { Peg } from '../../../shared/rules/move.js';

export interface Hand {
  pegCount(): number;
  /** The peg whose top disk is lifted. */
  held(): Peg | null;
  /** Lifts from `peg`, or puts down on it. */
  touch(peg: Peg): void;
  carry(event: PointerEvent): void;
  /** Leaves the disk lifted over its own peg. */
  hover(): void;
  putBack(): void;
}

/** A finger that moves less than this is tapping. */
const DRAG_PIXELS = 10;

/**
 * Tap-tap and drag as one gesture. Every press acts at once, so overlapping taps count in order. Only the
 * pointer that lifted the disk can drag it, and only until something else puts it down.
 */
export class PointerGesture {
  private carrier: { id: number; x: number; y: number; dragging: boolean; strayed: boolean } | null = null;

  constructor(private readonly hand: Hand) {}

  get dragging(): boolean {
    return this.carrier?.dragging ?? false;
  }

  /** The disk is no longer in the hand. */
  forget(): void {
    this.carrier = null;
  }

  readonly down = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    this.hand.touch(this.pegUnder(event));
    if (this.hand.held() === null) return;
    this.carrier = {
      id: event.pointerId,
      x: event.clientX,
      y: event.clientY,
      dragging: false,
      strayed: false,
    };
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };

  readonly move = (event: PointerEvent): void => {
    const { carrier } = this;
    if (carrier?.id !== event.pointerId) return;
    carrier.dragging ||= Math.hypot(event.clientX - carrier.x, event.clientY - carrier.y) > DRAG_PIXELS;
    if (!carrier.dragging) return;
    carrier.strayed ||= this.pegUnder(event) !== this.hand.held();
    this.hand.carry(event);
  };

  readonly up = (event: PointerEvent): void => {
    const { carrier } = this;
    if (carrier?.id !== event.pointerId) return;
    this.forget();
    // A hurried tap slides. It is a drag only if it has been to another column.
    if (carrier.strayed) this.hand.touch(this.pegUnder(event));
    else this.hand.hover();
  };

  readonly cancel = (event: PointerEvent): void => {
    if (this.carrier?.id === event.pointerId) this.hand.putBack();
  };

  private pegUnder({ currentTarget, clientX }: PointerEvent): Peg {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const count = this.hand.pegCount();
    return Math.max(0, Math.min(count - 1, Math.floor(((clientX - left) / width) * count))) as Peg;
  }
}
