import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isFriendlyName } from '../../../shared/protocol/friendly-name.js';
import { identity } from '../../app/identity.js';
import { toastFailure } from '../../app/toast.js';
import '../../components/name-field.js';
import { RoomPart } from './room-part.js';

function action(label: string, command: () => Promise<void>, look = ''): TemplateResult {
  return html`<button class=${look} @click=${() => toastFailure(command())}>${label}</button>`;
}

/** What you can do about the next race: start it, be ready, sit down or stand up. No events or CSS properties. */
@customElement('lobby-actions')
export class LobbyActions extends RoomPart {
  private readonly identity = identity.watch(this);
  private timer = 0;

  override render(): TemplateResult | typeof nothing {
    const { client, room, isHost } = this;
    if (room.kind === 'race') {
      const start = action(room.race ? 'Rematch' : 'Start race', () => client.start(), 'primary');
      return html`${isHost ? start : this.renderReady()}${this.renderSeat()}${this.me?.ready && !isHost ? html`<p class="muted">Waiting for the host to start.</p>` : nothing}`;
    }
    if (room.kind === 'quick') {
      return html`${room.race ? this.renderReady() : nothing}${this.me?.seated ? nothing : this.renderSeat()}
      ${this.renderWait()}`;
    }
    if (room.kind === 'daily' || !isHost) return nothing;
    void import('./practice-tools.js');
    return html`<practice-tools .client=${client} .room=${room}></practice-tools>`;
  }

  private renderReady(): TemplateResult | typeof nothing {
    const { me, client, room } = this;
    if (!me?.seated) return nothing;
    const label = me.ready ? 'Not ready' : room.race ? 'Ready for a rematch' : 'I’m ready';
    return action(label, () => client.setReady(!me.ready), me.ready ? '' : 'primary');
  }

  private renderSeat(): TemplateResult {
    const { me, client, room, isHost } = this;
    if (me?.seated) return action('Just watch', () => client.stand());
    if (room.settings.realNames && isFriendlyName(me?.name ?? this.identity.value.name) && !isHost) {
      return html`<div class="card stack">
        <p><b>The host asks for real names.</b> Type yours and press Enter to take a seat.</p>
        <name-field blank></name-field>
      </div>`;
    }
    return action('Take a seat', () => client.sit(), isHost ? '' : 'primary');
  }

  private renderWait(): TemplateResult | typeof nothing {
    const { autoStartAtMs, race } = this.room;
    clearTimeout(this.timer);
    if (autoStartAtMs === null) return nothing;
    const remainingMs = Math.max(0, autoStartAtMs - this.client.now());
    if (remainingMs > 0) this.timer = window.setTimeout(() => this.requestUpdate(), (remainingMs % 1000) + 1);
    return html`<p role="timer">
      ${race ? 'Next race in' : 'Looking for rivals. Bots fill in after'}
      <b>${Math.ceil(remainingMs / 1000)} s</b>
    </p>`;
  }
}
