import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { parseName } from '../../../shared/protocol/name.js';
import { action, run } from '../../ui/action.js';
import { identity } from '../../app/identity.js';
import { LightElement } from '../../ui/light-element.js';
import './name-field.css';

/** The player's name, which it changes in `identity`. No events or CSS properties. */
@customElement('name-field')
export class NameField extends LightElement {
  /** Shown instead of the player's own name: the one that a room has for them, or an empty one. */
  @property({ attribute: false }) shown: string | undefined;
  /** Asked first. A name that it rejects is not kept. */
  @property({ attribute: false }) approve?: (name: string) => Promise<void>;
  private readonly identity = identity.watch(this);

  private get name(): string {
    return this.shown ?? this.identity.value.name;
  }

  override render(): TemplateResult {
    return html`<label>
      <span class="muted">${msg('Name')}</span>
      <input
        dir="auto"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="done"
        .value=${this.name}
        @change=${({ target }: Event) => run(this.rename(target as HTMLInputElement))}
      />
    </label>`;
  }

  private async rename(field: HTMLInputElement): Promise<void> {
    try {
      const name = parseName(field.value);
      // Gives the keys back to the game, and puts a phone's keyboard away.
      field.blur();
      if (name === null) return;
      if (this.approve) await this.approve(name);
      identity.change({ name });
    } finally {
      field.value = this.name;
    }
  }
}

/** Stands beside the field where a shared computer is handed on to the next person. */
export function notYouButton(shownName?: string): TemplateResult {
  const ask = async (): Promise<void> => (await import('./new-player-dialog.js')).askToStartAfresh(shownName);
  return html`<button class="small quiet" @click=${action(ask)}>${msg('Not you?')}</button>`;
}
