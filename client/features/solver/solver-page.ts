import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { GOAL_PEG } from '../../../shared/rules/move.js';
import { MAX_DISKS, tower, towerPeg, type Position } from '../../../shared/rules/position.js';
import { movesToTower } from '../../../shared/rules/classic/placements.js';
import { Route } from '../../../shared/rules/classic/route.js';
import { setTitle } from '../../app/address.js';
import '../../ui/board/hanoi-board.js';
import type { BoardMoveEvent } from '../../ui/board/hanoi-board.js';
import { useControls } from '../../ui/controls.js';
import { LightElement } from '../../ui/light-element.js';
import { stepper } from '../../ui/stepper.js';
import './arrange-form.js';
import { fromTo, type Explanation } from './explanation.js';
import { HandPlay } from './hand-play.js';
import { explainIteration } from './iteration.js';
import type { CodeLanguage } from './listings.js';
import './move-list-form.js';
import type { CheckedList, MoveListForm } from './move-list-form.js';
import { explainPlan } from './plan.js';
import { Playback } from './playback.js';
import { explainRecursion } from './recursion.js';
import './solver-page.css';
import './panels.css';
import { TransportKeys } from './transport-keys.js';
import { transport } from './transport.js';
import { showInAddress, viewInAddress, type Panel } from './view.js';

const TOWER_TABS = {
  recursion: 'Recursion',
  iteration: 'Iteration',
  arrange: 'Arrange',
  check: 'Check',
};
const PLAN_TABS = { recursion: 'The plan', arrange: 'Arrange', check: 'Check' };

/** Where the solver goes on from `position`: along `route` if that passes through it, and else by a new one. */
function rejoin(route: Route, position: Position): { route: Route; moves: bigint } {
  const moves = route.length - movesToTower(position);
  const isOnRoute = moves >= 0n && route.positionAfter(moves).join() === position.join();
  return isOnRoute ? { route, moves } : { route: new Route(position), moves: 0n };
}

/** The verdict is too long for a caption, and stands in the form. */
function listEnding({ timeline, illegalMove }: CheckedList): string {
  return illegalMove === null
    ? `Played ${makeCountOf(timeline.length, 'move')} of the list.`
    : `The next move, ${fromTo(illegalMove)}, is illegal.`;
}

/** `/solver?disks=8`: any solve to watch, with the reasons for it, and a place to check one's own. */
@customElement('solver-page')
export default class SolverPage extends LightElement {
  @state() private route: Route;
  @state() private panel: Panel;
  @state() private code: CodeLanguage;
  /** The list on the board in place of the route, while its panel is open. */
  @state() private list: CheckedList | null = null;
  @state() private hand: HandPlay | null = null;
  /** The moves by hand that the solve on the board went on from. */
  private handedBack: HandPlay | null = null;
  @query('move-list-form') private readonly form!: MoveListForm;
  private readonly playback: Playback;

  private readonly controls = useControls(this, (action) => action === 'undo' && this.undo());

  constructor() {
    super();
    const { start, moves, depth, speed, panel, code } = viewInAddress();
    this.route = new Route(start);
    this.panel = panel;
    this.code = code;
    this.playback = new Playback(this, this.route);
    this.playback.seek(moves, depth);
    this.playback.setSpeed(speed);
    new TransportKeys(this, () => (this.hand ? null : this.playback));
    // A page lasts as long as its window, so these are never removed.
    addEventListener(
      'dragover',
      (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
    );
    addEventListener('drop', (event) => this.dropped(event));
  }

  private get shownList(): CheckedList | null {
    return this.playback.timeline === this.list?.timeline ? this.list : null;
  }

  private get position(): Position {
    return this.hand?.position ?? this.playback.timeline.positionAfter(this.playback.moves);
  }

  private get startsAsTower(): boolean {
    return this.route.length > 0n && towerPeg(this.route.from) !== null;
  }

  protected override updated(): void {
    const { hand, playback, panel, code } = this;
    const { route, moves } = hand
      ? rejoin(this.route, hand.position)
      : { route: this.route, moves: playback.movesIn(this.route) };
    showInAddress({ start: route.from, moves, depth: playback.depth, speed: playback.speed, panel, code });
    setTitle(`Solver, ${makeCountOf(route.from.length, 'disk')}`);
  }

  override render(): TemplateResult {
    const { hand, position } = this;
    const explanation = this.explanation();
    return html`<div class="page">
      <header class="row spread">
        <h1>Solver</h1>
        <span class="row">
          <span class="muted wide-only" aria-hidden="true">Disks</span>
          ${stepper('disks', position.length, MAX_DISKS, (disks) => this.chooseDisks(disks))}
          <button @click=${() => (hand ? this.handBack(hand) : this.takeOver())}>
            ${hand ? 'Hand back' : 'Take over'}
          </button>
        </span>
      </header>
      <section class="show" aria-label="The solve">
        ${hand ? this.renderHand(hand) : this.renderPlayback(position, explanation?.marked ?? [])}
      </section>
      <section class="card stack" aria-label="Explanation">
        ${hand ? html`<h2>The shortest way from here</h2>` : this.renderTabs()} ${explanation?.content}
        ${!hand && this.panel === 'arrange' ? this.renderArrange(position) : nothing}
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
    return html`<hanoi-board
        .position=${position}
        .puzzle=${{ rules: 'classic', goal: shownList ? null : [GOAL_PEG] }}
        .travelMs=${playback.travelMs}
        .marked=${marked}
        .hint=${playback.playing ? null : (upcoming?.move ?? shownList?.illegalMove ?? null)}
        .caption=${upcoming ? `Next: disk ${upcoming.disk} ${fromTo(upcoming.move)}` : this.ending()}
      ></hanoi-board>
      ${transport(playback)}`;
  }

  private ending(): string {
    const { shownList, handedBack, route } = this;
    if (shownList) return listEnding(shownList);
    if (handedBack) return handedBack.ending();
    if (route.length === 0n) return 'Every disk is on C already.';
    return `Solved in ${makeCountOf(route.length, 'move')}, the fewest possible.`;
  }

  private renderArrange(position: Position): TemplateResult {
    return html`<arrange-form
      class="stack"
      .position=${position}
      @focusin=${() => this.playback.pause()}
      @position-change=${({ detail }: CustomEvent<Position>) => this.follow(new Route(detail))}
      @position-solve=${this.watch}
    ></arrange-form>`;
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
        <button aria-keyshortcuts=${this.controls().keyLabel('undo')} @click=${this.undo}>
          Undo<kbd aria-hidden="true">${this.controls().keyLabel('undo')}</kbd>
        </button>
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
    if (panel === 'check' || panel === 'arrange') return null;
    if (!this.startsAsTower) return explainPlan(start, playback.moves);
    if (panel === 'iteration') return explainIteration(playback);
    return explainRecursion(start, playback, this.code, (code) => (this.code = code));
  }

  private open(panel: Panel): void {
    this.panel = panel;
    this.playback.load((panel === 'check' ? this.list?.timeline : null) ?? this.route);
    if (panel === 'arrange') this.playback.pause();
  }

  private follow(route: Route): void {
    this.hand = null;
    this.handedBack = null;
    this.route = route;
    this.playback.load(route);
  }

  private chooseDisks(disks: number): void {
    if (this.shownList) this.panel = 'recursion';
    this.follow(new Route(tower(disks)));
  }

  /** Plays the rest of the route, beside its explanation. */
  private watch(): void {
    this.open(this.panel === 'iteration' ? 'iteration' : 'recursion');
    if (this.playback.movesLeft > 0n) this.playback.play();
    // On a phone the panel's buttons are a screen below the board.
    this.querySelector('hanoi-board')!.scrollIntoView({ block: 'nearest' });
  }

  /** A solved board leaves nothing to do, so play then begins at the start, or else with a new tower. */
  private takeOver(): void {
    const { playback, position } = this;
    const unsolved = [position, playback.timeline.positionAfter(0n)].find((one) => movesToTower(one) > 0n);
    playback.seek(playback.moves);
    this.hand = new HandPlay(unsolved ?? tower(position.length));
  }

  private undo(): boolean {
    this.hand = this.hand?.undo() ?? null;
    return this.hand !== null;
  }

  private handBack(hand: HandPlay): void {
    const { route, moves } = rejoin(this.route, hand.position);
    this.follow(route);
    this.playback.seek(moves);
    if (hand.moves.length > 0) this.handedBack = hand;
    this.watch();
  }

  private showList(list: CheckedList | null): void {
    this.list = list;
    this.hand = null;
    this.open('check');
    if (list) this.playback.play();
  }

  private dropped(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    void this.form.open(file);
  }
}
