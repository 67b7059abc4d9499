import type { ReactiveControllerHost } from 'lit';

/** Renders an element again when the time that it shows changes. Call it from `render`, each time. */
export class Ticker {
  private timer = 0;
  private isConnected = false;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController({
      hostConnected: () => {
        this.isConnected = true;
        host.requestUpdate();
      },
      hostDisconnected: () => {
        this.isConnected = false;
        this.stop();
      },
    });
  }

  /** For a clock that shows `elapsedMs` in steps of `stepMs`. */
  countUp(elapsedMs: number, stepMs: number): void {
    this.after(stepMs - (elapsedMs % stepMs));
  }

  /** For one that shows `remainingMs`. It stops at zero. */
  countDown(remainingMs: number, stepMs = 1000): void {
    if (remainingMs > 0) this.after((remainingMs % stepMs) + 1);
    else this.stop();
  }

  after(delayMs: number): void {
    this.stop();
    if (this.isConnected) this.timer = window.setTimeout(() => this.host.requestUpdate(), delayMs);
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
