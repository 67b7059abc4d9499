import { html, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { GOAL_PEG } from '../../../shared/puzzle/move.js';
import { MAX_DISKS, tower, towerPeg, type Position } from '../../../shared/puzzle/position.js';
import { Route } from '../../../shared/solver/route.js';
import { setTitle } from '../../app/address.js';
import '../../components/board/hanoi-board.js';
import type { BoardMoveEvent } from '../../components/board/hanoi-board.js';
import { LightElement } from '../../components/light-element.js';
import { stepper } from '../../components/stepper.js';
import { arrangement } from './arrange.js';
import { fromTo, type Explanation } from './explanation.js';
import { HandPlay } from './hand-play.js';
import { explainIteration } from './iteration.js';
import './move-list-form.js';
import type { CheckedList, MoveListForm } from './move-list-form.js';
import { explainPlan } from './plan.js';
import { Playback } from './playback.js';
import { Recursion } from './recursion.js';
import './solver-page.css';
import './panels.css';
import { pressTransportKey, transport } from './transport.js';
import { showInAddress, viewInAddress, type Panel } from './view.js';

const TOWER_TABS = {
  recursion: 'Recursion',
  iteration: 'Iteration',
  arrange: 'Arrange',
  check: 'Check',
};
const PLAN_TABS = { recursion: 'The plan', arrange: 'Arrange', check: 'Check' };

/** `/solver?disks=8`: any solve to watch, with the reasons for it, and a place to check one's own. */
@customElement('solver-page')
export default class SolverPage extends LightElement {
  @state() private route: Route;
  @state() private panel: Panel;
  /** The list on the board in place of the route, while its panel is open. */
  @state() private list: CheckedList | null = null;
  @state() private hand: HandPlay | null = null;
  @query('move-list-form') private readonly form!: MoveListForm;
  private readonly playback: Playback;
  private readonly recursion: Recursion;

  constructor() {
    super();
    const { start, moves, speed, panel } = viewInAddress();
    this.route = new Route(start);
    this.panel = panel;
    this.playback = new Playback(this, this.route);
    this.playback.seek(moves);
    this.playback.setSpeed(speed);
    this.recursion = new Recursion(this.playback);
    // A page lasts as long as its window, so these are never removed.
    addEventListener('keydown', (event) => this.hand ?? pressTransportKey(this.playback, event));
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    );
    addEventListener('drop', (event) => this.dropped(event));
  }

  private get shownList(): CheckedList | null {
    return this.playback.timeline === this.list?.timeline ? this.list : null;
  }

  private get startsAsTower(): boolean {
    return this.route.length > 0n && towerPeg(this.route.from) !== null;
  }

  protected override updated(): void {
    const { hand, route, playback, panel } = this;
    const moves = hand || this.shownList ? 0n : playback.moves;
    showInAddress({ start: hand?.position ?? route.from, moves, speed: playback.speed, panel });
    setTitle(`Solver, ${makeCountOf(route.from.length, 'disk')}`);
  }

  override render(): TemplateResult {
    const { hand, playback } = this;
    const position = hand?.position ?? playback.timeline.positionAfter(playback.moves);
    const explanation = this.explanation();
    return html`<div class="page">
      <header class="row spread">
        <h1>Solver</h1>
        <span class="row">
          <span class="muted wide-only" aria-hidden="true">Disks</span>
          ${stepper('disks', position.length, MAX_DISKS, (disks) => this.chooseDisks(disks))}
          <button @click=${() => this.toggleHand(position)}>${hand ? 'Hand back' : 'Take over'}</button>
        </span>
      </header>
      <section class="show" aria-label="The solve">
        ${hand ? this.renderHand(hand) : this.renderPlayback(position, explanation?.marked ?? [])}
      </section>
      <section class="card stack" aria-label="Explanation">
        ${hand ? html`<h2>The shortest way from here</h2>` : this.renderTabs()} ${explanation?.content}
        <move-list-form
          class="stack"
          ?hidden=${hand !== null || this.panel !== 'check'}
          @list-checked=${({ detail }: CustomEvent<CheckedList | null>) => this.showList(detail)}
        ></move-list-form>
      </section>
    </div>`;
  }

  private renderPlayback(position: Position, marked: number[]): TemplateResult {
    const { playback, shownList } = this;
    const { upcoming } = playback;
    const ending =
      shownList?.report.message ?? `Solved in ${makeCountOf(playback.moves, 'move')}, the fewest possible.`;
    return html`<hanoi-board
        .position=${position}
        .goal=${shownList ? null : GOAL_PEG}
        .travelMs=${playback.travelMs}
        .marked=${marked}
        .hint=${playback.playing ? null : (upcoming?.move ?? shownList?.illegalMove ?? null)}
        .caption=${upcoming ? `Next: disk ${upcoming.disk} ${fromTo(upcoming.move)}` : ending}
      ></hanoi-board>
      ${transport(playback)}`;
  }

  private renderHand(hand: HandPlay): TemplateResult {
    return html`<hanoi-board
        showsKeys
        caption=""
        .position=${hand.position}
        .interactive=${hand.movesNeeded > 0n}
        @board-move=${({ detail }: BoardMoveEvent) => (this.hand = hand.play(detail))}
      ></hanoi-board>
      <div class="field">
        <p>${hand.summary()}</p>
        <button @click=${() => (this.hand = hand.undo())}>Undo</button>
      </div>`;
  }

  private renderTabs(): TemplateResult {
    const tabs = this.startsAsTower ? TOWER_TABS : PLAN_TABS;
    const current = this.panel in tabs ? this.panel : 'recursion';
    return html`<div class="tabs" role="group" aria-label="Panel">
      ${Object.entries(tabs).map(
        ([panel, label]) =>
          html`<button
            class="quiet small"
            aria-pressed=${panel === current}
            @click=${() => this.open(panel as Panel)}
          >
            ${label}
          </button>`,
      )}
    </div>`;
  }

  private explanation(): Explanation | null {
    const { hand, panel, playback } = this;
    const start = this.route.from;
    if (hand) return explainPlan(hand.position, 0n);
    if (panel === 'check') return null;
    if (panel === 'arrange') {
      const content = arrangement(
        start,
        (chosen) => this.setStart(chosen),
        () => this.watch(),
      );
      return { content, marked: [] };
    }
    if (!this.startsAsTower) return explainPlan(start, playback.moves);
    return panel === 'recursion' ? this.recursion.explain(start) : explainIteration(playback);
  }

  private open(panel: Panel): void {
    this.panel = panel;
    const timeline = (panel === 'check' ? this.list?.timeline : null) ?? this.route;
    if (timeline !== this.playback.timeline || panel === 'arrange') this.playback.load(timeline);
  }

  private setStart(start: Position): void {
    this.hand = null;
    this.route = new Route(start);
    this.playback.load(this.route);
  }

  private chooseDisks(disks: number): void {
    if (this.shownList) this.panel = 'recursion';
    this.setStart(tower(disks));
  }

  private watch(): void {
    this.open('recursion');
    this.play();
  }

  /** On a phone the panel's buttons are a screen below the board. */
  private play(): void {
    this.playback.play();
    this.querySelector('hanoi-board')!.scrollIntoView({ block: 'nearest' });
  }

  private toggleHand(position: Position): void {
    const { playback, hand } = this;
    playback.pause();
    this.hand = hand ? null : new HandPlay(position);
    const isUntouched = position.join() === playback.timeline.positionAfter(playback.moves).join();
    if (isUntouched) return;
    this.setStart(position);
    if (this.route.length > 0n) this.watch();
  }

  private showList(list: CheckedList | null): void {
    this.list = list;
    this.hand = null;
    this.open('check');
    if (list) this.play();
  }

  private dropped(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.form.open(file);
  }
}
