import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { modeOf } from '../../../../shared/race/modes.js';
import type { OwnResult } from '../../../../shared/api/players.js';
import '../../../ui/race/race-results.js';
import '../../invite/invite-card.js';
import { describeRace } from '../../match/rules-wording.js';
import { describePointsRule } from '../../match/wording.js';
import { programButton, seatButton } from '../lobby/room-buttons.js';
import { RoomPart } from '../room-part.js';
import './result-details.css';
import './result-records.js';

/** All that a result does not need to say, behind one fold. No events or CSS properties. */
@customElement('result-details')
export class ResultDetails extends RoomPart {
  /** As for `result-records`. */
  @property({ attribute: false }) own: OwnResult | undefined;
  /** The leaderboards are offered only once, so that must not happen out of sight. */
  @state() private wasOpened = false;

  override render(): TemplateResult {
    return html`<details @toggle=${() => (this.wasOpened = true)}>
      <summary>${msg('Details')}</summary>
      ${this.wasOpened ? this.renderContent() : nothing}
    </details>`;
  }

  private renderContent(): TemplateResult {
    const { room } = this;
    const { race, match } = room;
    return html`<div class="stack">
      ${
        race
          ? html`<section class="card stack">
              <h2>${describeRace(race)}</h2>
              <race-results class="stack" .room=${room}></race-results>
              ${match?.round ? html`<p class="muted">${describePointsRule()}</p>` : nothing}
            </section>`
          : nothing
      }
      <result-records .own=${this.own}></result-records>
      ${
        race && modeOf(room).hosted
          ? html`<invite-card class="card" .code=${room.code}></invite-card>
              ${this.isHost ? nothing : seatButton(this.client)}${programButton(room)}`
          : nothing
      }
    </div>`;
  }
}
