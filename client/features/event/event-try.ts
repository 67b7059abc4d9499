import { msg, str } from '@lit/localize';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { EventView } from '../../../shared/api/events.js';
import { phaseAt } from '../../../shared/events/schedule.js';
import type { RefusalCode } from '../../../shared/protocol/refusals.js';
import { modeOf } from '../../../shared/race/modes.js';
import { setTitle } from '../../app/address.js';
import type { RoomView } from '../../connection/index.js';
import { formatTimeLimit } from '../../locales/format.js';
import { describeMoves } from '../../locales/moves.js';
import { describeRefusal } from '../../locales/refusals.js';
import { action } from '../../ui/action.js';
import { deadEnd } from '../../ui/dead-end.js';
import { openDialog } from '../../ui/dialog.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { describePuzzle } from '../../ui/puzzle/wording.js';
import { Ticker } from '../../ui/ticker.js';
import { showBanner } from '../../ui/toast.js';
import { describeTrouble } from '../room/connection-wording.js';
import '../room/race/race-view.js';
import { whenHandsRest } from '../room/race/resting-hands.js';
import { ownRacer } from '../room/room-part.js';
import { RoomVisit } from '../room/room-visit.js';
import { patternCard, showsPattern } from './pattern.js';

/** The try is over, or is not this player's. The event's page says which. */
const GONE: RefusalCode[] = ['unknown_room', 'room_locked', 'removed', 'shut_down'];
const MINUTE_MS = 60_000;
const WARNING_MS = 5 * MINUTE_MS;
/** The last minute goes in steps of this, as a screen reader reads out each. */
const LAST_STEP_MS = 10_000;

/** A lesson speaks of no race and no time. */
function describeTroubleInTry(room: RoomView): string {
  const isAway = modeOf(room).sparse && room.status === 'reconnecting';
  return isAway ? msg('Reconnecting… Play on.') : describeTrouble(room);
}

/**
 * One try: its room's race and its event's news. No CSS properties.
 *
 * @fires try-end - It is over, or is not this player's.
 */
@customElement('event-try')
export class EventTry extends LightElement {
  @property() code = '';
  @property() eventPath = '';
  /** Undefined until it has loaded, for which the try does not wait. */
  @property({ attribute: false }) event: EventView | undefined;
  /** When `event` came, by `performance.now()`. */
  @property({ attribute: false }) heardAtMs = 0;
  @state() private showsFinish = false;
  private readonly ticker = new Ticker(this);
  private readonly visit = new RoomVisit(this, {
    changed: (room, before) => {
      if (room.race?.final && !before?.race?.final) whenHandsRest(() => this.end(room));
    },
    closed: ({ code }) => {
      if (GONE.includes(code)) this.leave();
    },
  });

  protected override firstUpdated(): void {
    this.visit.begin(this.code);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const { event } = this;
    if (event && showsPattern(event) && changed.get('event')?.revealed === false)
      openDialog(event.title, html`${patternCard(event)}`);
  }

  override render(): TemplateResult {
    const { room, refusal } = this.visit;
    showBanner(
      room && !refusal && !this.showsFinish
        ? describeTroubleInTry(room) || this.describeClosing() || this.describeReveal()
        : '',
    );
    // `left` comes as the page is hidden.
    if (refusal && refusal.code !== 'left' && !GONE.includes(refusal.code)) {
      return deadEnd(msg('Not connected'), describeRefusal(refusal), this.renderBack());
    }
    if (!room?.race) return html`<h1 class="loading muted">${msg('Get ready…')}</h1>`;
    setTitle(describePuzzle(room.settings));
    if (!this.showsFinish) return html`<race-view></race-view>`;
    return html`<try-finish
      .heading=${this.event?.title ?? msg('Your try')}
      .ways=${this.renderBack()}
    ></try-finish>`;
  }

  private renderBack(): TemplateResult {
    return html`<button class="primary" @click=${action(() => this.leave())}>
      ${msg('Back to the puzzles')}
    </button>`;
  }

  /**
   * A lesson's finish would give away the minimum that its class is to discover. After the closing, what matters is
   * whether the solve was late, which the event's page says.
   */
  private end(room: RoomView): void {
    if (!ownRacer(room)?.timeMs || modeOf(room).sparse || this.hasClosed()) return this.leave();
    import('../room/results/try-finish.js').then(
      () => (this.showsFinish = true),
      () => this.leave(),
    );
  }

  private nowMsBy(event: EventView): number {
    return event.nowMs + performance.now() - this.heardAtMs;
  }

  private hasClosed(): boolean {
    return this.event !== undefined && phaseAt(this.event, this.nowMsBy(this.event)) === 'closed';
  }

  private describeClosing(): string {
    const { event } = this;
    if (!event?.closesAtMs) return '';
    if (this.hasClosed()) return msg('This has closed. A solve now counts as late.');
    const leftMs = event.closesAtMs - this.nowMsBy(event);
    const stepMs = leftMs > MINUTE_MS ? MINUTE_MS : LAST_STEP_MS;
    this.ticker.countDown(leftMs, stepMs);
    const left = formatTimeLimit(stepMs * Math.ceil(leftMs / stepMs));
    return leftMs > WARNING_MS ? '' : msg(str`This closes in under ${left}.`);
  }

  private describeReveal(): string {
    const own = this.event?.you?.tries.find((one) => one.status === 'playing' && one.code === this.code);
    const fewest = own && this.event?.revealed && this.event.fewestMoves?.[own.puzzle];
    return fewest ? msg(str`The minimum is ${describeMoves(fewest)}`) : '';
  }

  private leave(): void {
    emit(this, 'try-end');
  }
}
