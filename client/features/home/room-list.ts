import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { Listing } from '../../../shared/protocol/messages.js';
import { SITE_URL } from '../../app/address.js';
import { LightElement } from '../../ui/light-element.js';
import { playerName } from '../../ui/player-name.js';
import { listRooms } from '../../connection/api.js';

const REFRESH_MS = 3000;

/** The listed rooms, kept current while the page is in view. No events or CSS properties. */
@customElement('room-list')
export class RoomList extends LightElement {
  @state() private rooms: Listing[] = [];
  @state() private note = 'Looking for rooms…';
  private timer = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    void this.refresh();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  override render(): TemplateResult {
    if (this.rooms.length === 0) return html`<p class="empty muted">${this.note}</p>`;
    return html`<ul aria-label="Open rooms">
      ${repeat(this.rooms, ({ code }) => code, renderRoom)}
    </ul>`;
  }

  private async refresh(): Promise<void> {
    try {
      if (!document.hidden) this.rooms = await listRooms(SITE_URL);
      this.note = 'No listed rooms just now.';
    } catch (refusal) {
      this.rooms = [];
      this.note = (refusal as Error).message;
    }
    if (this.isConnected) this.timer = window.setTimeout(() => void this.refresh(), REFRESH_MS);
  }
}

function renderRoom({ code, host, disks, puzzle, seated, seats, racing, watchers }: Listing): TemplateResult {
  return html`<li>
    <div>
      ${playerName({ name: host })}
      <small class="muted">
        ${makeCountOf(disks, 'disk')}${puzzle === 'scramble' ? ', scramble' : ''} ·
        ${racing ? 'racing' : `${seated} / ${seats}`}${watchers > 0 ? ` · ${watchers} watching` : ''}
      </small>
    </div>
    ${!racing && seated < seats ? html`<a class="button small" href="r/${code}">Join</a>` : nothing}
    <a class="button small" href="r/${code}?watch">Watch</a>
  </li>`;
}
