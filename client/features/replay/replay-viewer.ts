import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { makePosition, pegLetter } from '../../../shared/notation/position.js';
import { sourceOf, targetOf } from '../../../shared/rules/move.js';
import type { RecordedSeat } from '../../../shared/records/answers.js';
import { announce } from '../../ui/announce.js';
import { formatPlace, formatTime } from '../../locales/format.js';
import '../../ui/board/hanoi-board.js';
import '../../ui/board/mini-board.js';
import '../../ui/chart/line-chart.js';
import type { Chart, ChartPickEvent } from '../../ui/chart/line-chart.js';
import { towerPuzzle } from '../../../shared/rules/puzzle.js';
import { hintFor } from '../../ui/game/aids.js';
import { LightElement } from '../../ui/light-element.js';
import { playerName } from '../../ui/player-name.js';
import { nameOfSeat } from '../records/wording.js';
import { lanesOf, type Lane } from './lanes.js';
import { laneNear, progressChart } from './progress-chart.js';
import { ReplayClock } from './replay-clock.js';
import { replayControls } from './replay-controls.js';
import './replay-viewer.css';
import './solve-review.js';

const nameOf = (seat: RecordedSeat): TemplateResult => playerName({ ...seat, name: nameOfSeat(seat) });

/** Recorded solves of one puzzle, played together, and the review of the one chosen. No events or CSS properties. */
@customElement('replay-viewer')
export class ReplayViewer extends LightElement {
  @property() start = '';
  @property({ attribute: false }) seats: RecordedSeat[] = [];
  @state() private chosen!: Lane;
  private lanes: Lane[] = [];
  private chart!: Chart;
  /** Several moves can share a millisecond, and then the time alone does not say which is meant. */
  private pinnedStep: number | null = null;
  private readonly clock = new ReplayClock(this);

  private get step(): number {
    return this.pinnedStep ?? this.chosen.playback.stepAt(this.clock.timeMs);
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { clock } = this;
    if (changed.has('seats')) {
      this.lanes = lanesOf(this.start, this.seats);
      this.chosen =
        this.lanes.find(({ seat }) => seat.you) ?? this.lanes.find(({ seat }) => !seat.bot) ?? this.lanes[0]!;
      clock.endMs = Math.max(...this.lanes.map(({ playback }) => playback.endMs));
      this.pinnedStep = 0;
    }
    if (changed.has('chosen'))
      this.chart = progressChart(this.lanes, this.chosen, clock.endMs, (step) => this.reveal(step));
    if (this.chosen.playback.timeAt(this.step) !== clock.timeMs) this.pinnedStep = null;
  }

  override render(): TemplateResult {
    const { clock, lanes, chosen } = this;
    return html`${this.renderStage()} ${replayControls(clock, (by) => this.show(this.step + by))}
      ${lanes.length > 1 ? html`<div class="lanes" role="group" aria-label="Racers">${lanes.map((lane) => this.renderLane(lane))}</div>` : nothing}
      <section class="progress card">
        <div class="row">
          <h2>Moves still needed</h2>
          <span class="row">
            <span class="chart-key"><i class="wrong-turn"></i>wrong turn</span>
            <span class="chart-key"><i class="hesitation"></i>hesitation</span>
          </span>
        </div>
        <line-chart .chart=${this.chart} .cursor=${clock.timeMs} @chart-pick=${this.pick}></line-chart>
      </section>
      <solve-review
        class="stack"
        .lane=${chosen}
        .leader=${lanes[0]}
        @review-pick=${({ detail }: CustomEvent<number>) => this.reveal(detail)}
      ></solve-review>`;
  }

  private renderStage(): TemplateResult {
    const { step, chosen, clock } = this;
    const position = chosen.playback.positionAt(step);
    const hint = clock.playing ? null : hintFor(towerPuzzle('classic', position.length), position);
    return html`<section class="stage card" aria-label="Board">
      <div class="row">
        <h2>${nameOf(chosen.seat)}</h2>
        <p class="note">${step} of ${chosen.seat.moves} moves</p>
      </div>
      <hanoi-board .game=${chosen} .position=${position} .hint=${hint?.move ?? null}></hanoi-board>
      <p class="advice">
        ${clock.playing ? nothing : this.advice()}
        ${hint ? html`<a href="solo?from=${makePosition(position)}">Practise from here</a>` : nothing}
      </p>
    </section>`;
  }

  private renderLane(lane: Lane): TemplateResult {
    const { seat, playback, hue } = lane;
    const step = lane === this.chosen ? this.step : playback.stepAt(this.clock.timeMs);
    const needed = playback.needed[step]!;
    return html`<button
      aria-pressed=${lane === this.chosen}
      .style=${`--hue:${hue}`}
      @click=${() => this.choose(lane)}
    >
      <span class="who"><i class="lane"></i>${nameOf(seat)}</span>
      <mini-board .position=${playback.positionAt(step)}></mini-board>
      <small>
        <b>${seat.removed ? 'Removed' : seat.gaveUp ? 'Gave up' : formatPlace(seat.place)}</b>
        ${needed === 0 && seat.timeMs !== null ? formatTime(seat.timeMs) : `${needed} to go`}
      </small>
    </button>`;
  }

  private advice(): string {
    const { playback } = this.chosen;
    const best = hintFor(towerPuzzle('classic', playback.disks), playback.positionAt(this.step))?.move;
    if (best === undefined) return 'Solved.';
    const played = playback.moves[this.step]?.move ?? best;
    const [bestWords, playedWords] = [best, played].map(
      (move) => `${pegLetter(sourceOf(move))} to ${pegLetter(targetOf(move))}`,
    );
    return `Best move: ${bestWords!}.${played === best ? '' : ` Played: ${playedWords!}.`}`;
  }

  private choose(lane: Lane): void {
    this.chosen = lane;
    this.pinnedStep = null;
  }

  private pick({ detail }: ChartPickEvent): void {
    this.choose(laneNear(detail, this.lanes, this.chosen));
    this.reveal(this.chosen.playback.stepAt(detail[0]));
  }

  private reveal(step: number): void {
    this.show(step);
    this.querySelector('.stage')!.scrollIntoView({ block: 'nearest' });
  }

  private show(step: number): void {
    const { playback } = this.chosen;
    this.pinnedStep = Math.max(0, Math.min(playback.moves.length, step));
    this.clock.pause();
    this.clock.seek(playback.timeAt(this.pinnedStep));
    announce(`After move ${this.pinnedStep}. ${this.advice()}`);
  }
}
