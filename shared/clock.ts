export type CancelTimer = () => void;

/** Time, handed in, so that a test can run hours of a room in no time and replay them from a seed. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  after(delayMs: number, callback: () => void): CancelTimer;
}
