import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Profile } from '../../../shared/api/players.js';
import type { HostedRoom } from '../../../shared/api/results.js';
import { ownId } from '../../app/own-id.js';
import { progress } from '../../app/progress.js';
import { face } from '../../ui/face.js';
import { action } from '../../ui/action.js';
import { setTitle } from '../../app/address.js';
import { identity } from '../../app/identity.js';
import { downloadHistory } from '../../app/api.js';
import { deleteHistory } from '../../app/change-player.js';
import { Poll } from '../../app/poll.js';
import { renewCookie } from '../../app/settle-identity.js';
import { practiceBests, unsentSolves } from '../../app/practice-records.js';
import { toast } from '../../ui/toast.js';
import { askToConfirm } from '../../ui/dialog.js';
import { LightElement } from '../../ui/light-element.js';
import '../event/hosted-events-card.js';
import '../player/name-field.js';
import { openedLink } from '../player/device-link.js';
import { devicesCard } from '../player/devices-card.js';
import '../records/listing-choice.js';
import { loadedPage } from '../records/loaded.js';
import './bests-card.js';
import { calendarCard } from './calendar-card.js';
import { figures } from './figures.js';
import { friendsCard } from './friends-card.js';
import './history-card.js';
import { ROOMS_NEEDED_AT_FIRST } from './hosted-rooms-card.js';
import { ladderCard } from './ladder-card.js';
import { linkArrival } from './link-arrival.js';
import './me-page.css';
import { fetchOwnRecords, type OwnRecords } from './own-records.js';
import './trend-card.js';

/** Enough for an average, without which a chart shows no trend. */
const TREND_TRIES = 5;
const REFRESH_MS = 30_000;

/** `/me`: the story of this browser's player. `/me#link=SECRET` takes on a player from another device. */
@customElement('me-page')
export default class MePage extends LightElement {
  private roomLimit: number | undefined = ROOMS_NEEDED_AT_FIRST;
  private readonly identity = identity.watch(this);
  private readonly progress = progress.watch(this);
  private readonly answers: Poll<OwnRecords> = new Poll(
    this,
    () => this.ask(),
    () => REFRESH_MS,
  );

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => this.requestUpdate());
    addEventListener('link-closed', () => void this.answers.refresh());
    this.identity.subscribe(() => void this.answers.refresh());
  }

  override render(): TemplateResult {
    setTitle(msg('Your page'));
    const link = openedLink();
    if (link) return linkArrival(link, () => this.requestUpdate());
    // What was heard of an earlier player is not this one's.
    const value = this.answers.value?.playerId === ownId() ? this.answers.value : undefined;
    return loadedPage({ value, error: value ? null : this.answers.refusal }, (records) => {
      const { profile, story, history, streak, midnights, tries, rooms, events } = records;
      const hasHistory = history.attempts.length > 0;
      const kept = [rooms, events, unsentSolves.value.solves, Object.keys(practiceBests.value)];
      const hasRecords = hasHistory || kept.some(({ length }) => length > 0);
      const { bests } = profile;
      const trends = bests.filter(({ attempts }) => attempts >= TREND_TRIES);
      return html`<div class="page records">
        <div class="who">
          ${face(ownId())}
          <div>
            <h1><bdi>${this.identity.value.name}</bdi></h1>
            <p>
              ${hasRecords ? msg('Only you can see this page.') : msg('No times yet. Races, practice and the daily puzzle are kept here.')}
            </p>
          </div>
          ${figures(streak, story, this.progress.value)}
        </div>
        <div class="story">
          ${ladderCard(this.progress.value.rung)} ${calendarCard(midnights, tries)}
          ${bests.length > 0 ? html`<bests-card class="bests card stack" .profile=${profile} .ranks=${story.ranks}></bests-card>` : nothing}
          ${trends.length > 0 ? html`<trend-card class="card" .bests=${trends}></trend-card>` : nothing}
          ${friendsCard(story.friends)}
          ${hasHistory ? html`<history-card class="card stack" .history=${history}></history-card>` : nothing}
        </div>
        ${rooms.length > 0 ? this.renderRooms(rooms) : nothing}
        ${events.length > 0 ? html`<hosted-events-card class="card stack" .events=${events}></hosted-events-card>` : nothing}
        ${this.renderChoices(profile)}
      </div>`;
    });
  }

  private async ask(): Promise<OwnRecords> {
    const shown = this.answers.value;
    // Another device may have merged this player since the page opened.
    if (shown) await renewCookie();
    const fresh = await fetchOwnRecords(this.roomLimit);
    // New objects would make the cards forget what was unfolded or chosen in them.
    return shown && JSON.stringify(shown) === JSON.stringify(fresh) ? shown : fresh;
  }

  private showAllRooms(): void {
    this.roomLimit = undefined;
    void this.answers.refresh();
  }

  private renderRooms(rooms: HostedRoom[]): TemplateResult {
    return html`<hosted-rooms-card
      class="card stack"
      .rooms=${rooms}
      .refresh=${this.answers.refresh}
      @rooms-expand=${this.showAllRooms}
    ></hosted-rooms-card>`;
  }

  private renderChoices(profile: Profile): TemplateResult {
    return html`<div class="choices">
      <name-field></name-field>
      <section class="card">
        <h2><a href="leaderboards">${msg('Leaderboards')}</a></h2>
        <listing-choice .visibility=${profile} @listing-change=${this.answers.refresh}></listing-choice>
      </section>
      ${devicesCard()}
      <section class="card">
        <h2>${msg('Your data')}</h2>
        <p>${msg('Take your whole history with you, or delete it from the server.')}</p>
        <div class="row">
          <button
            class="small"
            aria-label=${msg('Export JSON')}
            @click=${action(() => downloadHistory('json'))}
          >
            JSON
          </button>
          <button
            class="small"
            aria-label=${msg('Export CSV')}
            @click=${action(() => downloadHistory('csv'))}
          >
            CSV
          </button>
          <button class="small error" @click=${action(() => this.askToDelete())}>${msg('Delete…')}</button>
        </div>
      </section>
    </div>`;
  }

  private askToDelete(): void {
    askToConfirm({
      question: msg('Delete your history?'),
      consequences: html`<p>
          ${msg('Your times, bests, leaderboard places, ladder, stars, programs and links go for good, and so do the practice times in this browser and the results of whatever only you host.')}
        </p>
        <p>${msg('In other players’ replays your seat stays, without a name.')}</p>`,
      label: msg('Delete everything'),
      proceed: async () => {
        await deleteHistory();
        await this.answers.refresh();
        toast(msg('Your history is deleted.'));
      },
    });
  }
}
