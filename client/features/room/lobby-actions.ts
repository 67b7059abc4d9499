import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { action } from '../../ui/action.js';
import { identity } from '../../app/identity.js';
import { RoomPart } from './room-part.js';
import { seatOffer } from './seat-offer.js';

function button(label: string, command: () => Promise<void>, look = ''): TemplateResult {
  return html`<button class=${look} @click=${action(command)}>${label}</button>`;
}

/** What you can do about the next race: start it, be ready, sit down or stand up. No events or CSS properties. */
@customElement('lobby-actions')
export class LobbyActions extends RoomPart {
  private timer = 0;

  constructor() {
    super();
    identity.watch(this);
  }

  override render(): TemplateResult | typeof nothing {
    const { client, room, isHost } = this;
    if (room.kind === 'race') {
      const start = button(room.race ? 'Rematch' : 'Start race', () => client.start(), 'primary');
      return html`${isHost ? start : this.renderReady()}${this.renderSeat()}${this.me?.ready && !isHost ? html`<p class="muted">Waiting for the host to start.</p>` : nothing}`;
    }
    if (room.kind === 'quick') {
      return html`${room.race ? this.renderReady() : nothing}${this.me?.seated ? nothing : this.renderSeat()}
      ${this.renderWait()}`;
    }
    if (room.kind === 'daily' || !isHost) return nothing;
    void import('./practice-tools.js');
    return html`<practice-tools></practice-tools>`;
  }

  private renderReady(): TemplateResult | typeof nothing {
    const { me, client, room } = this;
    if (!me?.seated) return nothing;
    const label = me.ready ? 'Not ready' : room.race ? 'Ready for a rematch' : 'I’m ready';
    return button(label, () => client.setReady(!me.ready), me.ready ? '' : 'primary');
  }

  private renderSeat(): TemplateResult {
    const { me, client, isHost } = this;
    if (me?.seated) return button('Just watch', () => client.stand());
    return seatOffer(client, 'Take a seat', isHost ? '' : 'primary');
  }

  private renderWait(): TemplateResult | typeof nothing {
    const { autoStartAtMs, race } = this.room;
    clearTimeout(this.timer);
    if (autoStartAtMs === null) return nothing;
    const remainingMs = Math.max(0, autoStartAtMs - this.client.now());
    if (remainingMs > 0) this.timer = window.setTimeout(() => this.requestUpdate(), (remainingMs % 1000) + 1);
    const wait = html`<b>${Math.ceil(remainingMs / 1000)} s</b>`;
    return html`<p role="timer">
      ${race ? html`Whoever is ready races again in ${wait}` : html`Looking for rivals. Bots fill in after ${wait}`}
    </p>`;
  }
}
