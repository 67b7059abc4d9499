import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { Settings } from '../../../shared/race/state.js';
import { formatPlace, formatTimeLimit } from '../../locales/format.js';
import '../invite/invite-card.js';
import { notYouButton } from '../player/name-field.js';
import { placesIn } from '../../ui/race/standings.js';
import type { RoomView } from '../../connection/view.js';
import { MISSED_END } from './connection-wording.js';
import { leaveButton } from './leave-button.js';
import './lobby-actions.js';
import './lobby-view.css';
import './people-list.js';
import './reaction-bar.js';
import { RoomPart } from './room-part.js';
import { nameOf } from './room-title.js';

function headline(room: RoomView): string {
  const { race, you, kind } = room;
  if (!race) return kind === 'race' ? 'Lobby' : nameOf(room);
  const seat = race.racers.findIndex(({ personId }) => personId === you);
  if ((race.racers[seat]?.timeMs ?? null) === null) return 'Results';
  if (race.racers.length === 1) return 'Solved!';
  const place = placesIn(race)[seat]!;
  return place === 1 ? 'You won!' : `You came ${formatPlace(place)}`;
}

type Rules = Pick<Settings, 'disks' | 'puzzle' | 'winner' | 'timeLimitMs'> & Partial<Settings>;

function describeRules({ disks, puzzle, winner, timeLimitMs, botPace, locked }: Rules): string {
  return [
    `${makeCountOf(disks, 'disk')}, ${puzzle}`,
    winner === 'fewest' ? 'fewest moves win' : 'fastest wins',
    timeLimitMs !== null && `time limit ${formatTimeLimit(timeLimitMs)}`,
    botPace && `bots at ${botPace}/s`,
    locked && 'locked',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The rules of the race whose results are shown, or else of the first one. */
function subtitle({ race, settings }: RoomView): string {
  return describeRules(race ? { ...race, disks: race.start.length } : settings);
}

/** A room before a race and after one. No events or CSS properties. */
@customElement('lobby-view')
export class LobbyView extends RoomPart {
  protected override firstUpdated(): void {
    // A screen reader then reads the outcome, and the next Tab leads on from it.
    if (this.room.race) this.querySelector('h1')!.focus();
  }

  override render(): TemplateResult {
    const { room } = this;
    const isShared = room.kind === 'race' || room.kind === 'quick';
    if (room.race) void import('../../ui/race/race-results.js');
    if (room.raceCount > 0) void import('./result-records.js');
    return html`<div class="page ${room.kind}">
      <div class="heading">
        <h1 tabindex="-1">${headline(room)}</h1>
        <p class="muted">${isShared ? subtitle(room) : nameOf(room)}</p>
      </div>
      ${room.missedEnd ? html`<p class="missed card" role="alert">${MISSED_END}</p>` : nothing}
      <lobby-actions class="row"></lobby-actions>
      ${room.race ? html`<race-results class="card stack" .room=${room}></race-results>` : nothing}
      ${room.raceCount > 0 ? html`<result-records></result-records>` : nothing}
      ${isShared ? this.renderGathering() : nothing}
    </div>`;
  }

  private renderGathering(): TemplateResult {
    const { client, room } = this;
    const isOwned = room.kind === 'race';
    return html`${isOwned ? html`<invite-card class="card stack" .code=${room.code}></invite-card>` : nothing}
      ${this.isHost ? this.renderSettings() : nothing}
      <section class="people card stack" aria-label="People">
        <people-list class="stack"></people-list>
        ${room.race ? html`<p class="next muted">Next race: ${describeRules(room.settings)}</p>` : nothing}
        <div class="own-name row">
          <name-field .shown=${this.me?.name} .approve=${(name: string) => client.rename(name)}></name-field>
          ${room.settings.realNames && !this.isHost ? notYouButton() : nothing}
        </div>
        <reaction-bar></reaction-bar>
      </section>
      ${leaveButton(client)}`;
  }

  private renderSettings(): TemplateResult {
    return html`<details class="card" @toggle=${() => import('./room-settings.js')}>
      <summary><b>Settings</b> <span class="muted">Disks, bots, rules…</span></summary>
      <room-settings></room-settings>
    </details>`;
  }
}
