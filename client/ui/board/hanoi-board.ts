import { html, LitElement, nothing, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { pegLetter } from '../../../shared/notation/position.js';
import { Board, FLOOR } from '../../../shared/rules/board.js';
import { GOAL_PEG, moveOf, MOVES, PEGS, sourceOf, targetOf } from '../../../shared/rules/move.js';
import type { Move, Peg } from '../../../shared/rules/move.js';
import { tower, type Position } from '../../../shared/rules/position.js';
import { announce } from '../announce.js';
import { useControls, type KeyAction } from '../controls.js';
import { emit } from '../light-element.js';
import { DiskLayer } from './disk-layer.js';
import { maxThickness } from './disk-shape.js';
import styles from './hanoi-board.css?inline';
import { PointerGesture } from './pointer-gesture.js';
import { describePeg, lesson, nothingToLift, tooLarge, wrongTower } from './wording.js';

export type BoardMoveEvent = CustomEvent<Move>;

const differs = (one?: Position, other?: Position): boolean => one?.join() !== other?.join();
const keyOf = (...pegs: Peg[]): KeyAction => pegs.map(pegLetter).join('') as KeyAction;
const prevent = (event: Event): void => event.preventDefault();

/**
 * Pegs and 1 to 64 disks. It shows `position` and never changes it: whoever owns the game answers
 * `board-move` with the next one. It is twice as wide as tall unless given a height. For many
 * small boards at once, there is `mini-board`.
 *
 * @fires board-move - The player made a legal move, which is the `detail`.
 * @cssprop --peg - The pegs and the floor.
 * @cssprop --accent - The goal, hints and marks.
 */
@customElement('hanoi-board')
export class HanoiBoard extends LitElement {
  static override styles = unsafeCSS(styles);

  @property({ attribute: false, hasChanged: differs }) position: Position = tower(3);
  @property({ type: Number }) pegCount = PEGS.length;
  /** Takes moves by pointer and by keys, with sounds and words. */
  @property({ type: Boolean, reflect: true }) interactive = false;
  /** Shows the keys even while not interactive, as before a start. */
  @property({ type: Boolean, reflect: true }) showsKeys = false;
  @property({ attribute: false }) goal: Peg | null = GOAL_PEG;
  /** A line above the pegs. Unless null its room is kept, so the pegs never shift. */
  @property() caption: string | null = null;
  /** A move to point out. */
  @property({ attribute: false }) hint: Move | null = null;
  /** Disks to outline, by number. */
  @property({ attribute: false }) marked: readonly number[] = [];
  /** How long a disk takes from peg to peg. 0 shows no travel. */
  @property({ type: Number }) travelMs = 150;
  /** Any value that changes with each new game, which puts a lifted disk back. */
  @property({ attribute: false }) game: unknown;

  @state() private held: Peg | null = null;
  @state() private complaint = '';
  private board = new Board(this.position);
  private readonly disks = new DiskLayer();
  private readonly gesture = new PointerGesture({
    pegCount: () => this.pegCount,
    held: () => this.held,
    touch: (peg) => this.touch(peg),
    carry: (event) => this.disks.carry(this.board.top(this.held!), event, this.pegCount),
    hover: () => this.requestUpdate(),
    putBack: () => this.putBack(),
  });
  private readonly controls = useControls(this, (action) => this.interactive && this.press(action));

  private get pegs(): Peg[] {
    return Array.from({ length: this.pegCount }, (_, peg) => peg as Peg);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('position')) this.board = new Board(this.position);
    if (changed.has('position') || changed.has('game') || changed.has('interactive')) {
      this.putBack();
      this.complaint = '';
      const { goal } = this;
      const stray = this.pegs.find((peg) => peg !== goal && this.board.isTowerOn(peg));
      // A tower on A is how a game begins.
      if (this.interactive && goal !== null && stray) this.complain(wrongTower(stray, goal));
    }
  }

  protected override updated(changed: PropertyValues<this>): void {
    const lifted = this.held === null ? null : this.board.top(this.held);
    const travelMs = changed.has('game') ? 0 : this.travelMs;
    if (!this.gesture.dragging) this.disks.show(this.position, lifted, travelMs);
    this.disks.mark(this.marked);
  }

  override render(): TemplateResult {
    const { gesture, interactive, pegs, position } = this;
    const { length } = position;
    const labels = pegs.map((peg) => describePeg(peg, position, this.goal));
    const captioned = interactive || this.caption !== null;
    return html`<div
      class="board"
      .style=${`--pegs:${pegs.length};--disks:${length};--max-thickness:${maxThickness(length)}`}
      role=${interactive ? 'group' : 'img'}
      aria-label=${interactive ? 'Your board' : labels.join('. ')}
      @pointerdown=${interactive ? gesture.down : nothing}
      @pointermove=${gesture.move}
      @pointerup=${gesture.up}
      @pointercancel=${gesture.cancel}
      @touchstart=${interactive ? prevent : nothing}
      @contextmenu=${interactive ? prevent : nothing}
    >
      <div class="stage ${captioned ? 'captioned' : ''}">
        ${captioned ? this.renderCaption() : nothing}
        <div class="pegs" aria-hidden="true">
          ${pegs.map((peg) => this.renderPeg(peg))}${this.disks.element}
        </div>
      </div>
      ${pegs.map((peg) => this.renderFoot(peg, labels[peg]!))}
    </div>`;
  }

  private renderCaption(): TemplateResult {
    const { goal, caption, complaint } = this;
    const teaches = this.interactive && goal !== null && !this.controls().knowsRules;
    const text = complaint || caption || (teaches ? lesson(this.held !== null, goal) : '');
    return html`<p class="caption ${complaint ? 'complaint' : ''}">${text}</p>`;
  }

  private renderPeg(peg: Peg): TemplateResult {
    const { hint } = this;
    const pointer =
      hint !== null &&
      peg !== this.held &&
      (peg === sourceOf(hint) ? 'from' : peg === targetOf(hint) && 'to');
    return html`<div class="peg ${peg === this.goal ? 'goal' : ''} ${pointer || ''}"></div>`;
  }

  private renderFoot(peg: Peg, label: string): TemplateResult {
    const name = html`<b>${pegLetter(peg)}</b>${peg === this.goal ? html`<i>goal</i>` : nothing}`;
    if (!this.interactive && !this.showsKeys) return html`<div class="foot"><span>${name}</span></div>`;
    // A pointer has acted already, on its way down. This is for Enter, Space and screen readers.
    const activate = ({ detail, pointerType }: PointerEvent): void => {
      if (detail === 0 && !pointerType) this.touch(peg);
    };
    const moveKeys = this.pegs
      .filter((to) => to !== peg)
      .map(
        (to) => html`<span><kbd>${this.controls().keyLabel(keyOf(peg, to))}</kbd>→${pegLetter(to)}</span>`,
      );
    return html`<div class="foot">
      <span aria-hidden="true">${name}<kbd>${this.controls().keyLabel(keyOf(peg))}</kbd></span>
      <small aria-hidden="true">${moveKeys}</small>
      <button
        ?hidden=${!this.interactive}
        aria-label=${label}
        aria-keyshortcuts=${this.controls().keyLabel(keyOf(peg))}
        aria-pressed=${this.held === peg}
        @click=${activate}
      ></button>
    </div>`;
  }

  private press(action: KeyAction): boolean {
    const peg = this.pegs.find((one) => keyOf(one) === action);
    const move = MOVES.find((one) => keyOf(sourceOf(one), targetOf(one)) === action);
    if (peg !== undefined) this.touch(peg);
    if (move !== undefined) this.attempt(move);
    return peg !== undefined || move !== undefined;
  }

  private touch(peg: Peg): void {
    if (this.held === peg) {
      this.putBack();
      announce('Put back');
    } else if (this.held !== null) {
      this.attempt(moveOf(this.held, peg));
    } else if (this.board.top(peg) === FLOOR) {
      this.refuse(nothingToLift(peg));
    } else {
      this.held = peg;
      this.complaint = '';
      announce(`Lifted ${this.board.top(peg)}`);
    }
  }

  private attempt(move: Move): void {
    const disk = this.board.top(sourceOf(move));
    const illegal = this.board.check(move);
    this.putBack();
    if (illegal === null) {
      announce(`${disk} to ${pegLetter(targetOf(move))}`);
      this.controls().playDiskSound(disk);
      emit(this, 'board-move', move);
    } else if (illegal === 'empty_peg') {
      this.refuse(nothingToLift(sourceOf(move)));
    } else {
      this.disks.shake(disk);
      this.refuse(tooLarge(disk, this.board.top(targetOf(move))));
    }
  }

  private putBack(): void {
    this.held = null;
    this.gesture.forget();
  }

  private refuse(reason: string): void {
    this.controls().playSound('refusal');
    this.complain(reason);
  }

  private complain(reason: string): void {
    this.complaint = reason;
    announce(reason);
  }
}
