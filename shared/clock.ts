export type CancelTimer = () => void;

/** Time, handed in, so that a test can run hours of a room in no time and replay them from a seed. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(delayMs: number, callback: () => void): CancelTimer;
}

/** A clock that setting the computer's date does not move, so that it can time a race. */
export interface SteadyClock extends Clock {
  /** How far the date is ahead of `now()`. Add it to an instant that is stored. */
  dateOffsetMs(): number;
}
