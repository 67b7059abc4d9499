import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Refusal, RefusalCode } from '../../../shared/protocol/refusals.js';
import { modeOf } from '../../../shared/race/modes.js';
import { queryValue, setTitle } from '../../app/address.js';
import { lastRoom } from '../../app/last-room.js';
import { describeRefusal } from '../../locales/refusals.js';
import { showBanner } from '../../ui/toast.js';
import { deadEnd } from '../../ui/dead-end.js';
import { LightElement } from '../../ui/light-element.js';
import type { RoomView } from '../../connection/index.js';
import { describeTrouble } from './connection-wording.js';
import { findElsewhere } from './find-elsewhere.js';
import './lobby/lobby-view.js';
import './reaction-feed.js';
import './room-page.css';
import { ownRacer } from './room-part.js';
import { titleOf } from './room-title.js';
import { RoomVisit } from './room-visit.js';
import { whenHandsRest } from './race/resting-hands.js';

function headingFor(code: RefusalCode): string {
  const headings: Partial<Record<RefusalCode, string>> = {
    unknown_room: msg('Room not found'),
    room_locked: msg('Room locked'),
    removed: msg('Removed'),
    barred: msg('Removed'),
    shut_down: msg('Closed'),
    left: msg('You left'),
    replaced: msg('Open in another tab'),
    outdated: msg('New version'),
  };
  return headings[code] ?? msg('Not connected');
}

/** Trying again would only meet the same answer. */
const LASTING: RefusalCode[] = ['unknown_room', 'removed', 'barred', 'shut_down'];
/** A race's scripts are fetched ahead of time, but not while the lobby is being drawn. */
const LOBBY_FIRST_MS = 200;

function isMereWatcher({ people, you }: RoomView): boolean {
  return !people.some(({ id }) => id === you);
}

function raceView(room: RoomView): TemplateResult {
  if (!customElements.get('race-view')) {
    void import('./race/race-view.js');
    // A watcher would otherwise wait for one after the other.
    if (!ownRacer(room)) void import('./watching/broadcast-view.js');
  }
  return html`<race-view></race-view>`;
}

/** `/r/CODE`, with `?watch` to stay out of the seats or `?projector` for a class's screen. */
@customElement('room-page')
export default class RoomPage extends LightElement {
  code = '';
  /** The race is over, but stays on the screen until the player's last keys and taps have landed on it. */
  @state() private lingering = false;
  @state() private seeksElsewhere = false;
  private readonly visit = new RoomVisit(this, {
    changed: (room, before) => this.follow(room, before),
    closed: ({ code }) => {
      if (code === 'unknown_room') void this.leadOn();
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.visit.begin(this.code);
  }

  override render(): TemplateResult {
    const { room, refusal } = this.visit;
    showBanner(room && !refusal ? describeTrouble(room) : '');
    if (refusal && !this.seeksElsewhere) return this.renderClosed(refusal);
    if (refusal || room === null) return html`<h1 class="connecting muted">${msg('Connecting…')}</h1>`;
    setTitle(titleOf(room));
    if (queryValue('projector') === null)
      return html`${this.renderView(room)}<reaction-feed></reaction-feed>`;
    void import('./watching/projector-view.js');
    return html`<projector-view></projector-view>`;
  }

  private renderView(room: RoomView): TemplateResult {
    if (room.race && (!room.race.over || this.lingering)) return raceView(room);
    if (room.kind === 'daily' && ownRacer(room)?.timeMs) {
      void import('../daily/daily-finish.js');
      return html`<daily-finish></daily-finish>`;
    }
    if (room.race && isMereWatcher(room)) {
      void import('./watching/interval-view.js');
      return html`<interval-view></interval-view>`;
    }
    if (room.race) {
      void import('./results/results-view.js');
      return html`<results-view></results-view>`;
    }
    if (modeOf(room).startsAfterMs === 0) {
      return html`<h1 class="connecting muted">${msg('Get ready…')}</h1>`;
    }
    return html`<lobby-view></lobby-view>`;
  }

  private renderClosed(refusal: Refusal): TemplateResult {
    const heading = headingFor(refusal.code);
    const retry = html`<button class="primary" @click=${() => location.reload()}>
      ${msg('Try again')}
    </button>`;
    setTitle(heading);
    return deadEnd(heading, describeRefusal(refusal), LASTING.includes(refusal.code) ? undefined : retry);
  }

  private follow(room: RoomView, before: RoomView | null): void {
    if (!isMereWatcher(room) && (!before || isMereWatcher(before))) lastRoom.replace({ code: this.code });
    if (!before) setTimeout(() => void import('./race/race-view.js'), LOBBY_FIRST_MS);
    // Fetched while nobody plays, or the page would be blank between the race and its results.
    if (room.phase === 'countdown' && ownRacer(room)) void import('./results/results-view.js');
    if (room.phase === 'finished' && before?.phase === 'racing') {
      this.lingering = true;
      whenHandsRest(() => (this.lingering = false));
    }
  }

  private async leadOn(): Promise<void> {
    this.seeksElsewhere = true;
    const path = await findElsewhere(this.code);
    if (path === null) this.seeksElsewhere = false;
    else location.replace(path);
  }
}
