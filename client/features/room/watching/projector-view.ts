import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { recall, rememberInTab } from '../../../app/address.js';
import { action } from '../../../ui/action.js';
import { shrinkToFit } from '../../../ui/shrink-to-fit.js';
import '../../invite/invite-card.js';
import { manageButton } from '../lobby/manage-button.js';
import { wordsForNext } from '../lobby/next-wording.js';
import '../lobby/people-list.js';
import { endRaceButton } from '../race/race-buttons.js';
import '../wait-notice.js';
import { nameOf } from '../room-title.js';
import '../../broadcast/rising-cheers.js';
import { comingUp } from './coming-up.js';
import './projector-view.css';
import './race-recap.js';
import { RoomBroadcast } from './room-broadcast.js';

/** The room on a class's screen: how to join, the race, then the podium and the score. No events or CSS properties. */
@customElement('projector-view')
export class ProjectorView extends RoomBroadcast {
  override connectedCallback(): void {
    super.connectedCallback();
    document.body.classList.add('projecting');
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.body.classList.remove('projecting');
  }

  override render(): TemplateResult {
    const { room } = this;
    const running = room.race?.over === false;
    return html`<div class="row spread">
        <h1>${nameOf(room)}</h1>
        <wait-notice></wait-notice>
        <div class="row">${this.renderButtons(running)}</div>
      </div>
      ${running ? this.renderBroadcast({ hiddenBecause: this.hidesBoards ? msg('The boards are hidden.') : null }) : this.renderInterval()}
      <rising-cheers .source=${this.client}></rising-cheers>`;
  }

  protected override isSeenBy(): boolean {
    return true;
  }

  /** The racers are in the room, and a blindfold would mean little if they could look up at their disks. */
  private get hidesBoards(): boolean {
    const { race, next } = this.room;
    return recall().hidesBoards ?? (race?.over === false ? race : next).blindfold;
  }

  private renderInterval(): TemplateResult {
    const { room } = this;
    return html`<div class="interval ${room.race ? 'after' : ''}">
      <invite-card poster .code=${room.code} ${shrinkToFit()}></invite-card>
      ${room.race ? html`<race-recap .hidesBoards=${this.hidesBoards}></race-recap>` : nothing}
      <people-list class="stack" tabindex="0" ${shrinkToFit()}></people-list>
      ${comingUp(room)}
    </div>`;
  }

  private renderButtons(running: boolean): TemplateResult {
    const { client, room, hidesBoards } = this;
    const start = html`<button class="primary" @click=${action(() => client.start())}>
      ${wordsForNext(room).start}
    </button>`;
    const toggleBoards = (): void => {
      rememberInTab({ hidesBoards: !hidesBoards });
      this.requestUpdate();
    };
    const fillScreen = (): Promise<void> =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    return html`<a class="button small quiet" href="r/${room.code}">${msg('Exit')}</a>
      ${document.fullscreenEnabled ? html`<button class="small quiet" @click=${action(fillScreen)}>${msg('Full screen')}</button>` : nothing}
      <button class="small quiet" aria-pressed=${hidesBoards} @click=${action(toggleBoards)}>
        ${msg('Hide boards')}
      </button>
      ${this.isHost ? html`${manageButton()}${running ? endRaceButton(client) : start}` : nothing}`;
  }
}
