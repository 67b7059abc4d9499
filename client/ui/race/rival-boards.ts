import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { standingsIn } from '../../../shared/race/ranking.js';
import type { Move } from '../../../shared/rules/move.js';
import { towerPeg } from '../../../shared/rules/position.js';
import type { RoomClient } from '../../connection/room-client.js';
import type { RaceView } from '../../connection/view.js';
import { formatPlace } from '../../locales/format.js';
import '../board/hanoi-board.js';
import '../board/mini-board.js';
import { playerName, shownName } from '../player-name.js';
import { fitGrid } from './fit-grid.js';
import { PacedBoard } from './paced-board.js';
import { pinButton } from './pin-button.js';
import { racerColour, racerMark } from './racer-mark.js';
import './rival-boards.css';
import { hasFinished, progressOf } from './standings.js';
import { ThrottledRaceElement } from './throttled-race-element.js';

/** A tile this wide has room for disk numbers and peg letters. */
const DETAILED_WIDTH = 330;
/** A larger field has no frames to spare, so it keeps the cheaper board for longer. */
const SMALL_FIELD = 4;
const DETAILED_WIDTH_IN_FIELD = 500;
/** In a narrower one, a disk is too thin to follow, and its travel would only cost the racer's own board its frames. */
const TRAVEL_WIDTH = 100;
/** A narrower column has room for a name alone. Figures that nobody sees would still cost a layout. */
const FIGURES_WIDTH = 100;

/**
 * Racers' boards, live, as large as the element allows. A picture's goal is left for the page to show once.
 *
 * @fires racer-pin - A board was pressed. See `PinEvent`.
 * @cssprop --largest-text - The greatest size of a name.
 */
@customElement('rival-boards')
export class RivalBoards extends ThrottledRaceElement {
  @property({ attribute: false }) source!: Pick<RoomClient, 'onMove'>;
  /** The seat to leave out, because its board is shown elsewhere. */
  @property({ attribute: false }) without: number | null = null;
  /** A few seats to show in this order, in place of everyone. */
  @property({ attribute: false }) featured: readonly number[] | null = null;
  /** Hides the disks, as from a racer who is blindfolded. */
  @property({ type: Boolean }) blindfold = false;
  /** The pinned seat, or null for none. Unless it is set, boards cannot be pressed. */
  @property({ attribute: false }) pinned: number | null | undefined;
  /** What goes over a seat's board. */
  @property({ attribute: false }) overlay?: (seat: number) => unknown;
  @state() private size = { width: 0, height: 0 };
  private boards: PacedBoard[] = [];
  private elements = new Map<number, Element>();
  private tileWidth = 0;
  private frame = 0;
  private unsubscribe?: () => void;
  private readonly resizes = new ResizeObserver(([entry]) => (this.size = entry!.contentRect));

  override connectedCallback(): void {
    super.connectedCallback();
    this.unsubscribe = this.source.onMove((seat, move, delayMs) => this.take(seat, move, delayMs));
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.unsubscribe?.();
    this.resizes.disconnect();
  }

  protected override get racersShown(): number {
    return this.featured?.length ?? super.racersShown;
  }

  protected override follow({ id, racers, rules }: RaceView, before: RaceView | undefined): void {
    if (id !== before?.id) this.boards = racers.map(() => new PacedBoard(rules));
    const nowMs = performance.now();
    racers.forEach((racer, seat) => this.boards[seat]!.follow(racer, nowMs));
  }

  protected override updated(): void {
    const elements = Array.from(this.querySelectorAll<HTMLElement>('[data-seat]'));
    this.elements = new Map(elements.map((element) => [Number(element.dataset.seat), element]));
  }

  override render(): TemplateResult {
    const { width, height } = this.size;
    const { places } = standingsIn(this.race);
    const seats = this.featured ?? [...places.keys()].filter((seat) => seat !== this.without);
    const { rows, columns, tileWidth } = fitGrid(seats.length, width, height);
    this.tileWidth = tileWidth;
    return html`<ul aria-label=${msg('Boards')} tabindex="0" .style=${`--rows:${rows};--columns:${columns}`}>
      ${repeat(
        seats,
        (seat) => seat,
        (seat) => this.renderTile(seat, places[seat] ?? null, width / columns >= FIGURES_WIDTH),
      )}
    </ul>`;
  }

  private renderTile(seat: number, place: number | null, hasFigures: boolean): TemplateResult {
    const racer = this.race.racers[seat]!;
    const standing = this.race.racers.length > 1 ? html`<b>${formatPlace(place)}</b>` : nothing;
    const mood = hasFinished(racer) ? 'finished' : racer.gaveUp || !racer.present ? 'idle' : '';
    return html`<li class=${mood} .style=${`--racer:${racerColour(seat)}`}>
      <div class="label">
        <span class="who">${guard([seat], () => racerMark(seat))}${playerName(racer)}</span>
        ${hasFigures ? html`${standing}<small>${progressOf(racer, this.race, this.elapsedMs())}</small>` : nothing}
      </div>
      ${this.renderBoard(seat)}${this.overlay?.(seat)}${pinButton(this, seat, shownName(racer), this.pinned)}
    </li>`;
  }

  private renderBoard(seat: number): TemplateResult {
    const { race, blindfold } = this;
    const { position } = this.boards[seat]!;
    return this.tileWidth < (race.racers.length > SMALL_FIELD ? DETAILED_WIDTH_IN_FIELD : DETAILED_WIDTH)
      ? html`<mini-board
          data-seat=${seat}
          ?blindfold=${blindfold}
          .puzzle=${race}
          .position=${position}
        ></mini-board>`
      : html`<hanoi-board
          data-seat=${seat}
          .game=${race.id}
          .blindfold=${blindfold}
          .puzzle=${{ rules: race.rules, goal: towerPeg(race.goal) === null ? null : race.goal }}
          .position=${position}
        ></hanoi-board>`;
  }

  private take(seat: number, move: Move, delayMs: number): void {
    this.boards[seat]?.add(move, performance.now() + delayMs);
    this.frame ||= requestAnimationFrame(this.draw);
  }

  /** Moves go straight to their board, so that one rival's move costs nothing for the other 39. */
  private readonly draw = (): void => {
    const nowMs = performance.now();
    this.boards.forEach((board, seat) => {
      const element = board.advance(nowMs) && this.elements.get(seat);
      if (!element) return;
      const travelMs = this.tileWidth < TRAVEL_WIDTH ? 0 : board.travelMs;
      Object.assign(element, { travelMs, position: board.position });
    });
    this.frame = this.boards.every(({ settled }) => settled) ? 0 : requestAnimationFrame(this.draw);
  };
}
