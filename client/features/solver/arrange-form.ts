import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { makePosition, pegLetter } from '../../../shared/notation/position.js';
import type { Peg } from '../../../shared/rules/move.js';
import { makePlainPuzzle, towerPuzzle, type Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES } from '../../../shared/rules/rule-sets.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { maxGoalDisks, readPosition, withGoal, withStart } from './puzzle-edits.js';

type End = 'start' | 'goal';

/** A field as typed, which lasts until something else changes the puzzle from `shown`. */
interface Draft {
  end: End;
  text: string;
  error: string;
  /** The puzzle before the first key, whose goal a half-typed start must not lose. */
  before: Puzzle;
  shown: Puzzle;
}

const keyOf = (puzzle: Puzzle): string => JSON.stringify(makePlainPuzzle(puzzle));

/**
 * Changes a puzzle's start and goal: as text, a disk at a time, or at random.
 *
 * @fires puzzle-change - The `detail` is the new `Puzzle`.
 * @fires puzzle-solve - The puzzle is to be solved.
 */
@customElement('arrange-form')
export class ArrangeForm extends LightElement {
  @property({ attribute: false }) puzzle!: Puzzle;
  @state() private draft: Draft | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('puzzle') && this.draft && keyOf(this.draft.shown) !== keyOf(this.puzzle))
      this.draft = null;
  }

  override render(): TemplateResult {
    const { puzzle, draft } = this;
    const { rules, start } = puzzle;
    const { pegs } = RULES[rules];
    const anyPeg = (): Peg => pegs[Math.floor(Math.random() * pegs.length)]!;
    const button = (label: string, next: () => Puzzle): TemplateResult =>
      html`<button type="button" @click=${() => this.choose(next())}>${label}</button>`;
    const disks = start.map((peg, index) => {
      const [disk, letter] = [index + 1, pegLetter(peg)];
      const send = (): void =>
        this.choose(withStart(puzzle, start.with(index, pegs[(peg + 1) % pegs.length]!)));
      return html`<button class="small" @click=${send}>
        ${msg(html`${disk} <span class="muted">on</span> ${letter}`)}
      </button>`;
    });
    return html`
      <form class="stack" @submit=${this.submitted}>
        <p>${msg('Type each disk’s peg, largest disk first.')}</p>
        <div class="ends">
          ${this.renderField('start', msg('Start', { id: 'start-position', desc: 'The starting position' }))}
          ${this.renderField('goal', msg('Goal'))}
        </div>
        <p id="position-error" class="error" role="alert" ?hidden=${!draft?.error}>${draft?.error}</p>
        <div class="row">
          <button class="primary">${msg('Solve it')}</button>
          ${button(msg('Scramble'), () => withStart(puzzle, start.map(anyPeg)))}
          ${start.length <= maxGoalDisks(rules) ? button(msg('Picture'), () => withGoal(puzzle, start.map(anyPeg))) : nothing}
          ${button(msg('Tower'), () => towerPuzzle(rules, start.length))}
        </div>
      </form>
      <p class="muted">
        ${msg('Or press a disk to send it to the next peg. It slips in where its size belongs.')}
      </p>
      <div class="disk-buttons" role="group" aria-label=${msg('Disks')}>${disks.reverse()}</div>
    `;
  }

  private renderField(end: End, label: string): TemplateResult {
    const draft = this.draft?.end === end ? this.draft : null;
    return html`<label class="stack">
      ${label}
      <input
        class="code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        aria-describedby="position-error"
        aria-invalid=${Boolean(draft?.error)}
        .value=${live(draft?.text ?? makePosition(this.puzzle[end]))}
        @input=${({ target }: Event) => this.typed(end, (target as HTMLInputElement).value)}
      />
    </label>`;
  }

  /** Each key takes effect at once. On leaving the field, it would shift the button that is being pressed. */
  private typed(end: End, text: string): void {
    const before = this.draft?.end === end ? this.draft.before : this.puzzle;
    try {
      const shown = (end === 'start' ? withStart : withGoal)(before, readPosition(text, before.rules));
      this.draft = { end, text, error: '', before, shown };
      emit(this, 'puzzle-change', shown);
    } catch (error) {
      this.draft = { end, text, error: (error as Error).message, before, shown: this.puzzle };
    }
  }

  private choose(puzzle: Puzzle): void {
    this.draft = null;
    emit(this, 'puzzle-change', puzzle);
  }

  private submitted(event: SubmitEvent): void {
    event.preventDefault();
    if (this.draft?.error) this.querySelector<HTMLElement>('[aria-invalid=true]')!.focus();
    else emit(this, 'puzzle-solve');
  }
}
