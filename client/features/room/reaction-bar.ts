import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { REACTIONS, type Reaction } from '../../../shared/protocol/reactions.js';
import type { Person } from '../../../shared/race/state.js';
import { action } from '../../ui/action.js';
import { playerName } from '../../ui/player-name.js';
import './reaction-bar.css';
import { RoomPart } from './room-part.js';

const SHOWN_MS = 3500;
const MAX_SHOWN = 4;

/** The preset reactions, to send and as they arrive. No events or CSS properties. */
@customElement('reaction-bar')
export class ReactionBar extends RoomPart {
  @state() private shown: { person: Person; reaction: Reaction }[] = [];
  private unsubscribe?: () => void;

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribe = this.client.onReaction((personId, reaction) => this.show(personId, reaction));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
  }

  override render(): TemplateResult {
    const buttons = (Object.keys(REACTIONS) as Reaction[]).map(
      (reaction) =>
        html`<button
          class="quiet"
          aria-label=${reaction}
          title=${reaction}
          @click=${action(() => this.client.react(reaction))}
        >
          ${REACTIONS[reaction]}
        </button>`,
    );
    return html`${this.me && this.room.settings.reactions ? html`<div role="group" aria-label="React">${buttons}</div>` : nothing}
      <div class="bubbles" role="log">
        ${this.shown.map(({ person, reaction }) => html`<p>${playerName(person)} ${REACTIONS[reaction]} ${reaction}</p>`)}
      </div>`;
  }

  private show(personId: string, reaction: Reaction): void {
    const person = this.client.state.people.find(({ id }) => id === personId);
    if (!person) return;
    const bubble = { person, reaction };
    // One each, so that nobody can crowd out the rest.
    this.shown = [...this.shown.filter((other) => other.person.id !== personId), bubble].slice(-MAX_SHOWN);
    setTimeout(() => (this.shown = this.shown.filter((other) => other !== bubble)), SHOWN_MS);
  }
}
