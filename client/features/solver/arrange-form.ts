import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { makePosition, parsePosition, pegLetter } from '../../../shared/notation/position.js';
import { PEGS, type Peg } from '../../../shared/rules/move.js';
import { tower, type Position } from '../../../shared/rules/position.js';
import { emit, LightElement } from '../../ui/light-element.js';

const nextPeg = (peg: Peg): Peg => PEGS[(peg + 1) % PEGS.length]!;
const anyPeg = (): Peg => PEGS[Math.floor(Math.random() * PEGS.length)]!;

/**
 * Changes the position on the board: as text, a disk at a time, or at random.
 *
 * @fires position-change - The `detail` is the new `Position`.
 * @fires position-solve - The position is to be solved.
 */
@customElement('arrange-form')
export class ArrangeForm extends LightElement {
  @property({ attribute: false }) position: Position = tower(3);
  /** The field as typed, which lasts until something else changes the board from the position `shown`. */
  @state() private draft: { text: string; error: string; shown: Position } | null = null;
  @query('input') private readonly field!: HTMLInputElement;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('position') && this.draft?.shown.join() !== this.position.join()) this.draft = null;
  }

  override render(): TemplateResult {
    const { position, draft } = this;
    const disks = position.map(
      (peg, index) =>
        html`<button class="small" @click=${() => this.choose(position.with(index, nextPeg(peg)))}>
          ${index + 1} <span class="muted">on</span> ${pegLetter(peg)}
        </button>`,
    );
    return html`
      <form class="stack" @submit=${this.submitted}>
        <label class="stack">
          Type each disk’s peg, largest disk first.
          <input
            class="code"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            aria-describedby="position-error"
            aria-invalid=${Boolean(draft?.error)}
            .value=${live(draft?.text ?? makePosition(position))}
            @input=${this.typed}
          />
        </label>
        <p id="position-error" class="error" role="alert" ?hidden=${!draft?.error}>${draft?.error}</p>
        <div class="row">
          <button class="primary">Solve it</button>
          <button type="button" @click=${() => this.choose(position.map(anyPeg))}>Scramble</button>
          <button type="button" @click=${() => this.choose(tower(position.length))}>Tower</button>
        </div>
      </form>
      <p class="muted">Or press a disk to send it to the next peg. It slips in where its size belongs.</p>
      <div class="disk-buttons" role="group" aria-label="Disks">${disks.reverse()}</div>
    `;
  }

  /** Each key takes effect at once. On leaving the field, it would shift the button that is being pressed. */
  private typed(): void {
    const text = this.field.value;
    try {
      this.draft = { text, error: '', shown: parsePosition(text) };
      emit(this, 'position-change', this.draft.shown);
    } catch (error) {
      this.draft = { text, error: (error as Error).message, shown: this.position };
    }
  }

  private choose(position: Position): void {
    this.draft = null;
    emit(this, 'position-change', position);
  }

  private submitted(event: SubmitEvent): void {
    event.preventDefault();
    if (this.draft?.error) this.field.focus();
    else emit(this, 'position-solve');
  }
}
