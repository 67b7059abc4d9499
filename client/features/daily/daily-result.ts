import { nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LightElement } from '../../ui/light-element.js';
import { standing } from './standing.js';
import { watchToday } from './today.js';

/** The player's standing in today's daily, to be shown once their race is final. No properties or events. */
@customElement('daily-result')
export class DailyResult extends LightElement {
  private readonly today = watchToday(this);

  override render(): TemplateResult | typeof nothing {
    return this.today.value ? standing(this.today.value) : nothing;
  }
}
