import type { ReactiveControllerHost } from 'lit';

/** The time that a replay shows. It renders its host again at every change. */
export class ReplayClock {
  timeMs = 0;
  endMs = 0;
  speed = 1;
  playing = false;
  private frame = 0;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController({ hostDisconnected: () => this.pause() });
  }

  play(): void {
    if (this.timeMs >= this.endMs) this.timeMs = 0;
    this.playing = true;
    this.tick(performance.now());
  }

  pause(): void {
    cancelAnimationFrame(this.frame);
    this.playing = false;
    this.host.requestUpdate();
  }

  seek(timeMs: number): void {
    this.timeMs = Math.max(0, Math.min(this.endMs, timeMs));
    this.host.requestUpdate();
  }

  private tick(lastMs: number): void {
    this.frame = requestAnimationFrame(() => {
      const nowMs = performance.now();
      this.seek(this.timeMs + (nowMs - lastMs) * this.speed);
      if (this.timeMs < this.endMs) this.tick(nowMs);
      else this.pause();
    });
  }
}
