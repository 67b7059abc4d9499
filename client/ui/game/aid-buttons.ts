import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { useControls } from '../controls.js';
import { emit, LightElement } from '../light-element.js';

const AIDS = { restart: 'Restart', undo: 'Undo', hint: 'Hint' } as const;
type Aid = keyof typeof AIDS;

/**
 * Restart, undo and hint, as buttons and as keys. Either way, the event's target is the button.
 *
 * @fires aid-restart
 * @fires aid-undo
 * @fires aid-hint
 */
@customElement('aid-buttons')
export class AidButtons extends LightElement {
  /** Undo and hint need a solve in progress. */
  @property({ type: Boolean }) playing = false;
  private readonly controls = useControls(this, (action) => action in AIDS && this.press(action as Aid));

  override render(): TemplateResult {
    return html`${(Object.keys(AIDS) as Aid[]).map(
      (aid) =>
        html`<button
          name=${aid}
          aria-keyshortcuts=${this.controls().keyLabel(aid)}
          ?disabled=${!this.offers(aid)}
          @click=${() => this.press(aid)}
        >
          ${AIDS[aid]}<kbd aria-hidden="true">${this.controls().keyLabel(aid)}</kbd>
        </button>`,
    )}`;
  }

  private offers(aid: Aid): boolean {
    return this.playing || aid === 'restart';
  }

  private press(aid: Aid): boolean {
    if (this.offers(aid)) emit(this.querySelector(`[name=${aid}]`)!, `aid-${aid}`);
    return this.offers(aid);
  }
}
