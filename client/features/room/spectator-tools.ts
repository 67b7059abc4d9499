import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { identity } from '../../app/identity.js';
import { leaveButton } from './leave-button.js';
import './reaction-bar.js';
import { RoomPart } from './room-part.js';
import { seatOffer } from './seat-offer.js';

/** What someone can do while others race. No events or CSS properties. */
@customElement('spectator-tools')
export class SpectatorTools extends RoomPart {
  constructor() {
    super();
    identity.watch(this);
  }

  override render(): TemplateResult | typeof nothing {
    const { client, room, me } = this;
    const isShared = room.kind === 'race' || room.kind === 'quick';
    if (!isShared || room.phase === 'finished') return nothing;
    if (room.race!.racers.some(({ personId }) => personId === room.you)) {
      return html`<reaction-bar></reaction-bar> ${room.kind === 'quick' ? leaveButton(client) : nothing}`;
    }
    if (this.isHost) return nothing;
    return me?.seated
      ? html`<p class="muted">You have a seat in the next race.</p>`
      : seatOffer(client, 'Take a seat for the next race', 'small');
  }
}
