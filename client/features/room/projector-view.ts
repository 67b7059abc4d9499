import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { action } from '../../ui/action.js';
import '../../ui/game/game-clock.js';
import '../invite/invite-card.js';
import '../../ui/race/race-countdown.js';
import '../../ui/race/race-track.js';
import '../../ui/race/rival-boards.js';
import type { RaceView } from '../../connection/view.js';
import { manageButton } from './manage-button.js';
import './people-list.js';
import './projector-view.css';
import { endRaceButton } from './race-buttons.js';
import { RoomPart } from './room-part.js';
import { nameOf } from './room-title.js';

/** More lanes than this in one column cannot be read from the back. */
const MAX_LANES = 20;

/** The room on a class's screen: how to join, then every board and the ranking. No events or CSS properties. */
@customElement('projector-view')
export class ProjectorView extends RoomPart {
  @state() private hidesBoards = false;

  override render(): TemplateResult {
    const { room } = this;
    const { race } = room;
    const running = race?.over === false;
    const time = room.phase === 'countdown' ? 0 : this.elapsedMs;
    return html`<div class="bar">
        <h1>${nameOf(room)}</h1>
        ${running ? html`<game-clock .time=${time}></game-clock>` : html`<b>${race ? 'Results' : ''}</b>`}
        <div class="row">${this.renderButtons(running)}</div>
      </div>
      ${running ? this.renderBoards(race) : html`<invite-card poster .code=${room.code}></invite-card>`}
      ${
        race
          ? html`<race-track
              class=${race.winner}
              .race=${race}
              .columns=${Math.ceil(race.racers.length / MAX_LANES)}
            ></race-track>`
          : nothing
      }
      ${running ? nothing : html`<people-list class="stack"></people-list>`}
      <race-countdown .race=${room.raceId} .elapsedMs=${this.elapsedMs}></race-countdown>`;
  }

  private renderBoards(race: RaceView): TemplateResult | typeof nothing {
    return this.hidesBoards
      ? nothing
      : html`<rival-boards .race=${race} .source=${this.client}></rival-boards>`;
  }

  private renderButtons(running: boolean): TemplateResult {
    const { client, room } = this;
    const start = html`<button class="primary" @click=${action(() => client.start())}>
      ${room.race ? 'Rematch' : 'Start race'}
    </button>`;
    const fillScreen = (): Promise<void> =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    return html`<a class="button small quiet" href="r/${room.code}">Exit</a>
      ${document.fullscreenEnabled ? html`<button class="small quiet" @click=${action(fillScreen)}>Full screen</button>` : nothing}
      <button
        class="small"
        aria-pressed=${this.hidesBoards}
        @click=${action(() => (this.hidesBoards = !this.hidesBoards))}
      >
        Hide boards
      </button>
      ${this.isHost ? html`${manageButton()}${running ? endRaceButton(client) : start}` : nothing}`;
  }
}
