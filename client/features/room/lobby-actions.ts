import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { modeOf } from '../../../shared/race/modes.js';
import { identity } from '../../app/identity.js';
import type { RoomView } from '../../connection/view.js';
import { action } from '../../ui/action.js';
import { Ticker } from '../../ui/ticker.js';
import { isUnderWay } from './match-progress.js';
import './lobby-actions.css';
import { RoomPart } from './room-part.js';
import { seatOffer } from './seat-offer.js';

function button(label: string, command: () => Promise<void>, look = ''): TemplateResult {
  return html`<button class=${look} @click=${action(command)}>${label}</button>`;
}

/** The words for starting the next race, and for being ready for it. */
function wordsForNext({ match, race }: RoomView): { start: string; ready: string } {
  if (isUnderWay(match)) {
    const round = match.round + 1;
    return { start: msg(str`Start round ${round}`), ready: msg(str`Ready for round ${round}`) };
  }
  if (match?.over) return { start: msg('New match'), ready: msg('Ready for a new match') };
  if (match) return { start: msg('Start match'), ready: msg('I’m ready') };
  return race
    ? { start: msg('Rematch'), ready: msg('Ready for a rematch') }
    : { start: msg('Start race'), ready: msg('I’m ready') };
}

/** The one button for what comes next, and what the room is waiting for. No events or CSS properties. */
@customElement('lobby-actions')
export class LobbyActions extends RoomPart {
  private readonly ticker = new Ticker(this);

  constructor() {
    super();
    identity.watch(this);
  }

  override render(): TemplateResult | typeof nothing {
    const { room, me } = this;
    switch (modeOf(room).rematch) {
      case 'host':
        return isUnderWay(room.match) ? this.renderBetweenRounds() : this.renderHosted();
      case 'ready':
        return html`${room.race || !me?.seated ? this.renderOwnPart() : nothing}${this.renderWait()}`;
      case 'restart':
        if (!this.isHost) return nothing;
        void import('./practice-tools.js');
        return html`<practice-tools></practice-tools>`;
      case 'none':
        return nothing;
    }
  }

  private renderHosted(): TemplateResult {
    if (this.isHost) return this.renderStart();
    return html`${this.renderOwnPart()}
    ${this.me?.ready ? html`<p class="muted">${msg('Waiting for the host to start.')}</p>` : nothing}`;
  }

  /** The round starts once everyone is ready, so a host who races says so like the rest. */
  private renderBetweenRounds(): TemplateResult {
    const { room, me, isHost } = this;
    const racers = room.people.filter(({ seated, present }) => seated && present);
    const [ready, all] = [racers.filter(({ ready }) => ready).length, racers.length];
    return html`${isHost && !me?.seated ? this.renderStart() : this.renderOwnPart()}
      <p class="muted" ?hidden=${all < 2 && me?.seated}>
        <span role="status">${msg(str`Ready: ${ready} of ${all}`)}</span>
        ${isHost && me?.seated ? button(msg('Start without waiting'), () => this.client.start(), 'quiet small') : nothing}
      </p>`;
  }

  private renderStart(): TemplateResult {
    return button(wordsForNext(this.room).start, () => this.client.start(), 'primary');
  }

  private renderOwnPart(): TemplateResult {
    const { me, client, room } = this;
    if (!me?.seated) return seatOffer(client, msg('Take a seat'), 'primary');
    const label = me.ready ? msg('Not ready') : wordsForNext(room).ready;
    return button(label, () => client.setReady(!me.ready), me.ready ? '' : 'primary');
  }

  private renderWait(): TemplateResult | typeof nothing {
    const { autoStartAtMs, race } = this.room;
    if (autoStartAtMs === null) return nothing;
    const remainingMs = Math.max(0, autoStartAtMs - this.client.now());
    this.ticker.countDown(remainingMs);
    const seconds = Math.ceil(remainingMs / 1000);
    return html`<p role="timer">
      ${
        race
          ? msg(html`Whoever is ready races again in <b>${seconds} s</b>`)
          : msg(html`Looking for rivals. Bots fill in after <b>${seconds} s</b>`)
      }
    </p>`;
  }
}
