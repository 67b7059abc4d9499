import { LightElement } from '../light-element.js';

const PAUSE_MS = 200;

/** Renders a few times a second at most. Forty racers change a room far more often than anyone can read. */
export class CalmElement extends LightElement {
  private renderedAtMs = -Infinity;

  protected override async scheduleUpdate(): Promise<void> {
    const waitMs = this.renderedAtMs + PAUSE_MS - performance.now();
    if (waitMs > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
    this.renderedAtMs = performance.now();
    await super.scheduleUpdate();
  }
}
