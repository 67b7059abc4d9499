import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { emit, LightElement } from './light-element.js';

const ASKING_MS = 4000;

/**
 * A button for what cannot be undone: it asks again in place. `confirm()` would stop the page, and its
 * connection with it.
 *
 * @fires confirmed - It was pressed twice.
 */
@customElement('confirm-button')
export class ConfirmButton extends LightElement {
  @property() label = '';
  @property() question = 'Sure?';
  @state() private asking = false;
  private timer = 0;

  override render(): TemplateResult {
    return html`<button
      type="button"
      class="small ${this.asking ? 'error' : 'quiet'}"
      aria-live="polite"
      @click=${this.press}
    >
      ${this.asking ? this.question : this.label}
    </button>`;
  }

  private press(): void {
    clearTimeout(this.timer);
    this.asking = !this.asking;
    if (this.asking) this.timer = window.setTimeout(() => (this.asking = false), ASKING_MS);
    else emit(this, 'confirmed');
  }
}
