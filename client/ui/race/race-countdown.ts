import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { announce } from '../announce.js';
import { useControls } from '../controls.js';
import { LightElement } from '../light-element.js';
import { Ticker } from '../ticker.js';
import './race-countdown.css';

/** Counts down to the start, to the eye and the ear. No events or CSS properties. */
@customElement('race-countdown')
export class RaceCountdown extends LightElement {
  /** The race's time, which is negative before the start. */
  @property({ attribute: false }) elapsedMs!: () => number;
  /** The race's id. A new one starts the count again. */
  @property() race: string | null = null;
  @property({ type: Number }) beatMs = 1000;
  private readonly controls = useControls(this);
  private readonly ticker = new Ticker(this);
  private count = 0;

  override render(): TemplateResult | typeof nothing {
    const remainingMs = -this.elapsedMs();
    const count = Math.max(0, Math.min(3, Math.ceil(remainingMs / this.beatMs)));
    if (count !== this.count && this.isConnected) {
      this.controls().playSound(count > 0 ? 'count' : 'go');
      announce(count > 0 ? String(count) : msg('Go!'));
    }
    this.count = count;
    this.ticker.countDown(remainingMs, this.beatMs);
    return count === 0 ? nothing : html`<b aria-hidden="true">${count}</b>`;
  }
}
