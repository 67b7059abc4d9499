import { msg, str } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { useControls } from '../controls.js';
import { emit, LightElement } from '../light-element.js';

type Aid = 'restart' | 'undo' | 'hint';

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
  /** The moves that an undo takes, which are several where the rules forbid the move back. */
  @property({ type: Number }) undoCost = 1;
  private readonly controls = useControls(
    this,
    (action) => action in this.labels() && this.press(action as Aid),
  );

  override render(): TemplateResult {
    return html`${(Object.keys(this.labels()) as Aid[]).map(
      (aid) =>
        html`<button
          name=${aid}
          aria-keyshortcuts=${this.controls().keyLabel(aid)}
          ?disabled=${!this.offers(aid)}
          @click=${() => this.press(aid)}
        >
          ${this.labels()[aid]}<kbd aria-hidden="true">${this.controls().keyLabel(aid)}</kbd>
        </button>`,
    )}`;
  }

  private labels(): Record<Aid, string> {
    const { undoCost } = this;
    const undo = undoCost > 1 ? msg(str`Undo (${undoCost} moves)`) : msg('Undo');
    return { restart: msg('Restart'), undo, hint: msg('Hint') };
  }

  private offers(aid: Aid): boolean {
    return this.playing || aid === 'restart';
  }

  private press(aid: Aid): boolean {
    if (this.offers(aid)) emit(this.querySelector(`[name=${aid}]`)!, `aid-${aid}`);
    return this.offers(aid);
  }
}
