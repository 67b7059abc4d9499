import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Move } from '../../../shared/rules/move.js';
import { action } from '../action.js';
import { formatPlace } from '../../locales/format.js';
import type { RoomClient } from '../../connection/room-client.js';

import '../board/hanoi-board.js';
import '../board/mini-board.js';
import { playerName } from '../player-name.js';
import { ThrottledRaceElement } from './throttled-race-element.js';
import { fitGrid } from './fit-grid.js';
import { PacedBoard } from './paced-board.js';
import './rival-boards.css';
import { hasFinished, placesIn, progressOf, shownPlace } from './standings.js';

/** A tile this wide has room for disk numbers and peg letters. */
const DETAILED_WIDTH = 330;

/**
 * Racers' boards, live, as large as the element allows. No events.
 *
 * @cssprop --largest-text - The greatest size of a name.
 */
@customElement('rival-boards')
export class RivalBoards extends ThrottledRaceElement {
  @property({ attribute: false }) source!: Pick<RoomClient, 'onMove'>;
  /** The seat to leave out, because its board is shown elsewhere. When null, a board can be enlarged. */
  @property({ attribute: false }) without: number | null = null;
  /** Hides the disks, as from a racer who is blindfolded. */
  @property({ type: Boolean }) blindfold = false;
  @state() private enlarged: number | null = null;
  private boards: PacedBoard[] = [];
  private raceId = '';
  private frame = 0;
  private size = { width: 0, height: 0 };
  private unsubscribe?: () => void;
  private readonly resizes = new ResizeObserver(([entry]) => {
    this.size = entry!.contentRect;
    this.renderNow();
  });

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

  protected override willUpdate(): void {
    const { id, racers } = this.race;
    if (id !== this.raceId) {
      this.raceId = id;
      this.boards = racers.map(() => new PacedBoard(this.race.rules));
      this.enlarged = null;
    }
    racers.forEach((racer, seat) => this.boards[seat]!.follow(racer, performance.now()));
  }

  override render(): TemplateResult {
    const { width, height } = this.size;
    const places = placesIn(this.race);
    const seats = [...places.keys()].filter(
      (seat) => seat !== this.without && seat === (this.enlarged ?? seat),
    );
    const { rows, columns, tileWidth } = fitGrid(seats.length, width, height);
    const compact = tileWidth < DETAILED_WIDTH;
    return html`<ul aria-label="Boards" tabindex="0" .style=${`--rows:${rows};--columns:${columns}`}>
      ${seats.map((seat) => this.renderTile(seat, places[seat]!, compact))}
    </ul>`;
  }

  private renderTile(seat: number, place: number, compact: boolean): TemplateResult {
    const racer = this.race.racers[seat]!;
    const { position } = this.boards[seat]!;
    const enlarged = this.enlarged === seat;
    const toggle = (): void => {
      this.enlarged = enlarged ? null : seat;
      this.renderNow();
    };
    const mood = hasFinished(racer) ? 'finished' : racer.gaveUp || !racer.present ? 'idle' : '';
    return html`<li class=${mood}>
      <div class="label">
        <b>${formatPlace(shownPlace(racer, place))}</b>${playerName(racer)}<small
          >${progressOf(racer, this.race)}</small
        >
      </div>
      ${compact ? html`<mini-board data-seat=${seat} ?blindfold=${this.blindfold} .puzzle=${this.race} .position=${position}></mini-board>` : html`<hanoi-board data-seat=${seat} .game=${seat} .blindfold=${this.blindfold} .puzzle=${this.race} .position=${position}></hanoi-board>`}
      ${
        this.without === null
          ? html`<button
              aria-label=${enlarged ? 'Show all boards' : `Enlarge ${racer.name}`}
              @click=${action(toggle)}
            ></button>`
          : nothing
      }
    </li>`;
  }

  private renderNow(): void {
    this.requestUpdate();
    this.performUpdate();
  }

  private take(seat: number, move: Move, delayMs: number): void {
    this.boards[seat]?.add(move, performance.now() + delayMs);
    this.frame ||= requestAnimationFrame(this.draw);
  }

  /** Moves go straight to their board, so that one rival's move costs nothing for the other 39. */
  private readonly draw = (): void => {
    const nowMs = performance.now();
    this.boards.forEach((board, seat) => {
      const element = board.advance(nowMs) && this.querySelector(`[data-seat="${seat}"]`);
      if (element) Object.assign(element, { travelMs: board.travelMs, position: board.position });
    });
    this.frame = this.boards.every(({ settled }) => settled) ? 0 : requestAnimationFrame(this.draw);
  };
}
