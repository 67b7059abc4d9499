import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { toastFailure } from '../../app/toast.js';
import { endRaceButton } from './end-race-button.js';
import { manageButton } from './manage-button.js';
import './reaction-bar.js';
import { RoomPart } from './room-part.js';

/** What someone can do while others race. No events or CSS properties. */
@customElement('spectator-tools')
export class SpectatorTools extends RoomPart {
  override render(): TemplateResult {
    const { client, room, me } = this;
    const isShared = room.kind === 'race' || room.kind === 'quick';
    const raced = room.race!.racers.some(({ personId }) => personId === room.you);
    const seat = me?.seated
      ? html`<p class="muted">You have a seat in the next race.</p>`
      : html`<button class="small" @click=${() => toastFailure(client.sit())}>
          Take a seat for the next race
        </button>`;
    if (!isShared || room.phase === 'finished') return html``;
    return html`${raced ? html`<reaction-bar .client=${client} .room=${room}></reaction-bar>` : this.isHost ? nothing : seat}
    ${this.isHost ? html`${raced ? nothing : manageButton(client)}${endRaceButton(client)}` : nothing}`;
  }
}
