import { ContextProvider } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Refusal, type RefusalCode } from '../../../shared/protocol/refusals.js';
import { parseRoomCode } from '../../../shared/protocol/room-code.js';
import { queryValue, setTitle } from '../../app/address.js';
import { reloadForUpdate } from '../../app/reload.js';
import { showBanner } from '../../ui/toast.js';
import { deadEnd } from '../../ui/dead-end.js';
import { LightElement } from '../../ui/light-element.js';
import type { RoomClient, RoomView } from '../../connection/index.js';
import { describeTrouble } from './connection-wording.js';
import { enterRoom } from './enter-room.js';
import './race-view.js';
import './room-page.css';
import { clientContext, roomContext } from './room-part.js';
import { titleOf } from './room-title.js';
import { whenHandsRest } from './resting-hands.js';

const HEADINGS: Partial<Record<RefusalCode, string>> = {
  unknown_room: 'Room not found',
  room_locked: 'Room locked',
  removed: 'Removed',
  left: 'You left',
  replaced: 'Open in another tab',
  outdated: 'New version',
};
/** Trying again would only meet the same answer. */
const LASTING: RefusalCode[] = ['unknown_room', 'removed'];

/** `/r/CODE`, with `?watch` to stay out of the seats or `?projector` for a class's screen. */
@customElement('room-page')
export default class RoomPage extends LightElement {
  code = '';
  @state() private room: RoomView | null = null;
  @state() private refusal: Refusal | null = null;
  /** The race is over, but stays on the screen until the player's last keys and taps have landed on it. */
  @state() private lingering = false;
  @state() private seeksResults = false;
  // On the body, so that dialogs are reached too.
  private readonly clientProvider = new ContextProvider(document.body, { context: clientContext });
  private readonly roomProvider = new ContextProvider(document.body, { context: roomContext });

  override connectedCallback(): void {
    super.connectedCallback();
    this.enter().then(
      (client) => {
        this.clientProvider.setValue(client);
        this.take(client.state);
        client.subscribe((room) => this.take(room));
      },
      (refusal: unknown) => this.close(refusal as Refusal),
    );
  }

  override render(): TemplateResult {
    const { room, refusal } = this;
    showBanner(room && !refusal ? describeTrouble(room) : '');
    if (refusal && !this.seeksResults) return this.renderClosed(refusal);
    if (refusal || room === null) return html`<h1 class="connecting muted">Connecting…</h1>`;
    setTitle(titleOf(room));
    return this.renderView(room);
  }

  protected enter(): Promise<RoomClient> {
    return enterRoom(this.code);
  }

  private renderView(room: RoomView): TemplateResult {
    if (queryValue('projector') !== null) {
      void import('../watch/projector-view.js');
      return html`<projector-view></projector-view>`;
    }
    if (room.race && (!room.race.over || this.lingering)) {
      return html`<race-view></race-view>`;
    }
    // These start by themselves, at once.
    if (!room.race && (room.kind === 'practice' || room.kind === 'daily')) {
      return html`<h1 class="connecting muted">Get ready…</h1>`;
    }
    void import('./lobby-view.js');
    return html`<lobby-view></lobby-view>`;
  }

  private renderClosed({ code, message }: Refusal): TemplateResult {
    const heading = HEADINGS[code] ?? 'Not connected';
    const retry = html`<button class="primary" @click=${() => location.reload()}>Try again</button>`;
    setTitle(heading);
    return deadEnd(heading, message, LASTING.includes(code) ? undefined : retry);
  }

  private take(room: RoomView): void {
    if (room.phase === 'finished' && this.room?.phase === 'racing') {
      this.lingering = true;
      whenHandsRest(() => (this.lingering = false));
    }
    this.room = room;
    this.roomProvider.setValue(room);
    if (room.closedBecause !== null) this.close(new Refusal(room.closedBecause));
  }

  private close(refusal: Refusal): void {
    this.refusal = refusal;
    if (refusal.code === 'unknown_room') void this.leadToResults();
    if (refusal.code === 'outdated') reloadForUpdate('The game was updated.');
  }

  /** A closed room's host still has its results. */
  private async leadToResults(): Promise<void> {
    const code = parseRoomCode(this.code);
    this.seeksResults = true;
    const { fetchHostedRooms } = await import('../../app/api.js');
    const rooms = await fetchHostedRooms().catch(() => []);
    const hosted = rooms.find((room) => room.code === code);
    if (hosted) location.replace(`results/${hosted.id}`);
    else this.seeksResults = false;
  }
}
