/** Counts things within each second. A limiter library would cost every move a promise. */
export class PerSecond {
  private second = 0;
  private count = 0;

  /** Counts one more, and returns how many that makes. */
  add(nowMs: number): number {
    const second = Math.floor(nowMs / 1000);
    this.count = second === this.second ? this.count + 1 : 1;
    this.second = second;
    return this.count;
  }
}
