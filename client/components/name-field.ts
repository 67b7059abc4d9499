import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { parseName } from '../../shared/protocol/name.js';
import { identity, newIdentity } from '../app/identity.js';
import { preferences } from '../app/preferences.js';
import { soloBests } from '../app/solo-bests.js';
import { toast } from '../app/toast.js';
import './confirm-button.js';
import { LightElement } from './light-element.js';
import './name-field.css';

/** The player's name and "Not you?". It changes `identity`, which rooms follow. No events or CSS properties. */
@customElement('name-field')
export class NameField extends LightElement {
  /** Starts empty, where the present name will not do and would only have to be deleted. */
  @property({ type: Boolean }) blank = false;
  private readonly identity = identity.watch(this);

  override render(): TemplateResult {
    return html`<label>
        <span class="muted">Name</span>
        <input
          dir="auto"
          autocomplete="off"
          spellcheck="false"
          enterkeyhint="done"
          .value=${this.blank ? '' : this.identity.value.name}
          @change=${this.rename}
        />
      </label>
      <confirm-button
        label="Not you?"
        question="Start afresh?"
        @confirmed=${this.startAfresh}
      ></confirm-button>`;
  }

  private rename({ target }: Event): void {
    const field = target as HTMLInputElement;
    try {
      const name = parseName(field.value);
      if (name !== null) identity.change({ name });
      field.value = identity.value.name;
      // Gives the keys back to the game, and puts a phone's keyboard away.
      field.blur();
    } catch (refusal) {
      toast((refusal as Error).message);
    }
  }

  private startAfresh(): void {
    soloBests.replace({});
    preferences.change({ knowsRules: false });
    identity.replace(newIdentity());
  }
}
