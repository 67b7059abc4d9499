import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { action } from '../action.js';
import { emit } from '../light-element.js';
import './pin-button.css';

/** The `detail` is the seat to follow, or null to let it go. */
export type PinEvent = CustomEvent<number | null>;

/**
 * Covers a racer's lane or board, and fires `racer-pin` from `host`. `pinned` is the seat that is pinned now, null
 * for none, and undefined where nobody can be.
 */
export function pinButton(
  host: HTMLElement,
  seat: number,
  name: string,
  pinned: number | null | undefined,
): TemplateResult | typeof nothing {
  if (pinned === undefined) return nothing;
  return html`<button
    class="pin"
    aria-label=${msg(str`Pin ${name}`)}
    aria-pressed=${pinned === seat}
    @click=${action(() => emit(host, 'racer-pin', pinned === seat ? null : seat))}
  ></button>`;
}
