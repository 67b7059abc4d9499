import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { MoveListReader } from '../../../shared/notation/move-list/reader.js';
import type { Report } from '../../../shared/notation/move-list/reading.js';
import type { Move } from '../../../shared/rules/move.js';
import { tower } from '../../../shared/rules/position.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { ListTimeline } from './timeline.js';

const MAX_MOVES = 2 ** 20;
/** A text area lays out all its text, which takes seconds for a long list. */
const MOST_BYTES_SHOWN = 100_000;
const EXAMPLE = 'Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C';
const HEADINGS = { optimal: 'Optimal', solved: 'Solved', unfinished: 'Unfinished', illegal: 'Illegal' };

export interface CheckedList {
  report: Report;
  /** The legal moves. */
  timeline: ListTimeline;
  illegalMove: Move | null;
}

async function check(source: Blob): Promise<CheckedList> {
  const moves: Move[] = [];
  const reader = new MoveListReader({ maxMoves: MAX_MOVES, onMove: (move) => moves.push(move) });
  await source
    .stream()
    .pipeThrough(new TextDecoderStream())
    .pipeTo(new WritableStream({ write: (text) => reader.write(text) }));
  const report = reader.end();
  const timeline = new ListTimeline(tower(report.disks), moves.slice(0, report.legalMoves));
  return { report, timeline, illegalMove: moves[report.legalMoves] ?? null };
}

/**
 * Takes a program's output, typed, pasted or as a file, and shows the verdict on it.
 *
 * @fires list-checked - The `detail` is a `CheckedList`, or null when the text could not be read.
 */
@customElement('move-list-form')
export class MoveListForm extends LightElement {
  @state() private outcome: Report | Error | null = null;
  /** What was read in place of the text area's text, being too long for it. */
  @state() private unshown: Blob | null = null;
  @query('textarea') private readonly field!: HTMLTextAreaElement;
  private latest: Blob | null = null;

  /** Checks a file or a paste, and shows its text if that is short. */
  async open(source: Blob): Promise<void> {
    this.unshown = source.size > MOST_BYTES_SHOWN ? source : null;
    this.field.value = this.unshown ? '' : await source.text().catch(() => '');
    await this.read(source);
  }

  override render(): TemplateResult {
    return html`
      <label class="stack">
        <span
          >Paste or drop your program’s output, in whatever words it prints. It stays in this browser.</span
        >
        <textarea
          class="code"
          rows="7"
          wrap="off"
          spellcheck="false"
          placeholder=${this.unshown ? 'This list is too long to show here.' : EXAMPLE}
          @paste=${this.pasted}
          @input=${this.edited}
        ></textarea>
      </label>
      <div class="row">
        <button class="primary" @click=${this.readField}>Check and play</button>
        <label class="button"
          >Open a file<input type="file" class="visually-hidden" @change=${this.picked}
        /></label>
      </div>
      <div role="status">${this.renderOutcome()}</div>
    `;
  }

  private renderOutcome(): unknown {
    const { outcome } = this;
    if (outcome === null) return nothing;
    if (outcome instanceof Error) return html`<p class="now bad"><b>No verdict.</b> ${outcome.message}</p>`;
    return html`<p class="now ${outcome.endsOn ? '' : 'bad'}">
      <b>${HEADINGS[outcome.verdict]}.</b> ${outcome.message} <small class="muted">${outcome.reading}</small>
    </p>`;
  }

  private pasted(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (text.length <= MOST_BYTES_SHOWN) return;
    event.preventDefault();
    void this.open(new Blob([text]));
  }

  private edited({ inputType }: InputEvent): void {
    this.unshown = null;
    if (inputType === 'insertFromPaste' || inputType === 'insertFromDrop') this.readField();
  }

  private picked({ target }: Event): void {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    // Emptied, so that the same file can be picked again once it is mended.
    picker.value = '';
    if (file) void this.open(file);
  }

  private readField(): void {
    void this.read(this.unshown ?? new Blob([this.field.value]));
  }

  private async read(source: Blob): Promise<void> {
    this.latest = source;
    const result = await check(source).catch((error: unknown) => error as Error);
    if (this.latest !== source) return;
    this.outcome = result instanceof Error ? result : result.report;
    emit(this, 'list-checked', result instanceof Error ? null : result);
  }
}
