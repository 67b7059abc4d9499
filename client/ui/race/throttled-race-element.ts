import { property } from 'lit/decorators.js';
import type { RaceView } from '../../connection/view.js';
import { LightElement } from '../light-element.js';

const SHORTEST_PAUSE_MS = 200;
const PAUSE_PER_RACER_MS = 25;

/** Shows a race a few times a second at most, and a crowded one less often: nobody reads forty rows faster. */
export class ThrottledRaceElement extends LightElement {
  @property({ attribute: false }) race!: RaceView;
  private shown = { raceId: '', atMs: 0 };

  protected override async scheduleUpdate(): Promise<void> {
    const pauseMs = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_RACER_MS * this.race.racers.length);
    const waitMs = this.shown.atMs + pauseMs - performance.now();
    if (waitMs > 0 && this.race.id === this.shown.raceId)
      await new Promise((resolve) => setTimeout(resolve, waitMs));
    this.shown = { raceId: this.race.id, atMs: performance.now() };
    await super.scheduleUpdate();
  }
}
