import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { REACTIONS, type Reaction } from '../../../shared/protocol/reactions.js';
import type { Person } from '../../../shared/race/state.js';
import { playerName } from '../../ui/player-name.js';
import './reaction-feed.css';
import { RoomPart } from './room-part.js';

const SHOWN_MS = 3500;
const MAX_SHOWN = 4;

export function reactionWords(): Record<Reaction, string> {
  return {
    hello: msg('hello'),
    'good luck': msg('good luck'),
    'well played': msg('well played'),
    wow: msg('wow'),
    oops: msg('oops'),
    again: msg('again'),
  };
}

/** Reactions as they arrive. In a race, only the latest, and clear of the board. No events or CSS properties. */
@customElement('reaction-feed')
export class ReactionFeed extends RoomPart {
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
    const isRacing = this.room.race?.over === false;
    return html`<div class=${isRacing ? 'aside' : ''} role="log">
      ${this.shown
        .slice(isRacing ? -1 : 0)
        .map(
          ({ person, reaction }) =>
            html`<p>${playerName(person)} ${REACTIONS[reaction]} ${reactionWords()[reaction]}</p>`,
        )}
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
