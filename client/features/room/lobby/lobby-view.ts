import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { isFriendlyName } from '../../../../shared/protocol/friendly-name.js';
import { modeOf } from '../../../../shared/race/modes.js';
import { decidesContest } from '../../../../shared/race/state.js';
import type { RoomView } from '../../../connection/view.js';
import { describeDisks } from '../../../ui/puzzle/wording.js';
import '../../invite/invite-card.js';
import { formatOf, formatWords } from '../../match/formats.js';
import { describeNextRace } from '../../match/rules-wording.js';
import { describeMatch } from '../../match/wording.js';
import { leaveButton } from '../leave-button.js';
import '../reaction-bar.js';
import { RoomPart } from '../room-part.js';
import { nameOf } from '../room-title.js';
import './format-picker.js';
import './line-up.js';
import './lobby-actions.js';
import './lobby-view.css';
import { manageButton } from './manage-button.js';
import { nextPuzzleNews } from './next-puzzle.js';
import './own-name.js';
import { programButton, projectorLink, seatButton } from './room-buttons.js';
import { needsRealName } from './seat-offer.js';

function heading(room: RoomView): TemplateResult | string {
  if (decidesContest(room)) return nameOf(room);
  const host = room.people.find(({ id }) => id === room.hostId);
  if (host?.id === room.you) return msg('Your room');
  // A teacher is not asked for a name, and their made-up one would mean nothing to the class.
  if (!host || (!host.seated && isFriendlyName(host.name))) return nameOf(room);
  return msg(html`<bdi>${host.name}</bdi>’s room`);
}

/** What will be played. A host has a format's own words beside its button. */
function terms(room: RoomView): string {
  const { settings, match } = room;
  const format = formatOf(settings);
  const parts =
    format === 'party'
      ? [room.hostId !== room.you && formatWords().party.line]
      : format === 'classic'
        ? [room.hostId !== room.you && describeDisks(settings.disks)]
        : [match && describeMatch(match.rounds), describeNextRace(room)];
  return [...parts, settings.locked && msg('Locked')].filter(Boolean).join(' · ');
}

/** A room before its first race: who is here, how to bring more, and a board to warm up on. No events or CSS properties. */
@customElement('lobby-view')
export class LobbyView extends RoomPart {
  override render(): TemplateResult {
    const { room, client, isHost, me } = this;
    // On a phone, a class's faces would push the question off the screen.
    const awaitsName = !me?.seated && needsRealName(client);
    const invites = modeOf(room).hosted && (isHost || !(room.settings.realNames || decidesContest(room)));
    return html`<div class="page ${isHost ? '' : 'as-guest'}">
      <div class="people stack">
        <div>
          <h1>${heading(room)}</h1>
          <p class="terms muted">${terms(room)}</p>
        </div>
        ${awaitsName ? nothing : html`<line-up></line-up>`}
        <own-name changeable></own-name>
      </div>
      <div class="setup">
        ${invites ? html`<invite-card class="card" .code=${room.code}></invite-card>` : nothing}
        ${isHost ? html`<format-picker></format-picker>` : nothing} ${nextPuzzleNews(room)}
        <lobby-actions></lobby-actions>
        <div class="rest">
          <reaction-bar></reaction-bar>
          <div class="row">
            ${isHost && !me?.seated ? projectorLink(room) : nothing} ${programButton(room)}
            ${isHost ? manageButton({ offersFormats: false }) : html`${seatButton(client)}${leaveButton(client)}`}
          </div>
        </div>
      </div>
      ${room.raceCount > 0 ? this.renderEarlierRaces() : this.renderWarmUp()}
    </div>`;
  }

  private renderWarmUp(): TemplateResult | typeof nothing {
    if (!this.me?.seated) return nothing;
    void import('./warm-up.js');
    return html`<section class="aside">
      <h2 class="muted">${msg('Warm up')}</h2>
      <warm-up .rules=${this.room.next.rules}></warm-up>
    </section>`;
  }

  /** A start that is called off leads back here. */
  private renderEarlierRaces(): TemplateResult {
    void import('../results/result-details.js');
    void import('../results/room-standings.js');
    return html`<div class="aside stack">
      <room-standings></room-standings><result-details></result-details>
    </div>`;
  }
}
