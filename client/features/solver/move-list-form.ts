import { html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { MoveListReader } from '../../../shared/checker/reader.js';
import { reportOf, type Report } from '../../../shared/checker/report.js';
import { parseDisks } from '../../../shared/notation/quantity.js';
import type { Move } from '../../../shared/rules/move.js';
import { tower } from '../../../shared/rules/position.js';
import { emit, LightElement } from '../../ui/light-element.js';
import './move-list-form.css';
import { ListTimeline } from './timeline.js';

const MAX_MOVES = 2 ** 20;
const MAX_MEGABYTES = 128;
const CHARACTERS_BETWEEN_FRAMES = 2 ** 19;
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

/** Unlike `Blob.text`, a `FileReader` honours the byte-order mark of the UTF-16 that PowerShell writes. */
function textOf(source: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (source.size > MAX_MEGABYTES * 2 ** 20)
      throw new Error(`The file is larger than the limit of ${MAX_MEGABYTES} MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(source);
  });
}

async function check(source: Blob, typedDisks: string): Promise<CheckedList> {
  const disks = typedDisks.trim() === '' ? undefined : parseDisks(typedDisks);
  const heard: Move[] = [];
  const reader = new MoveListReader({ disks, maxMoves: MAX_MOVES, onMove: (move) => heard.push(move) });
  const text = await textOf(source);
  for (let at = 0; at < text.length; at += CHARACTERS_BETWEEN_FRAMES) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    reader.write(text.slice(at, at + CHARACTERS_BETWEEN_FRAMES));
  }
  const judgement = reader.judge();
  const legalEnd = judgement.movesBefore + judgement.legalMoves;
  return {
    report: reportOf(judgement),
    timeline: new ListTimeline(tower(judgement.disks), heard.slice(judgement.movesBefore, legalEnd)),
    illegalMove: judgement.verdict === 'illegal' ? judgement.fault.move : null,
  };
}

/**
 * Takes a program's output, typed, pasted or as a file, and shows the verdict on it.
 *
 * @fires list-checked - The `detail` is a `CheckedList`, or null when there is no verdict, or none any more.
 */
@customElement('move-list-form')
export class MoveListForm extends LightElement {
  @state() private outcome: Report | Error | null = null;
  /** What was read in place of the text area's text, being too long for it. */
  @state() private unshown: Blob | null = null;
  @query('textarea') private readonly field!: HTMLTextAreaElement;
  @query('.disks input') private readonly disksField!: HTMLInputElement;
  /** Counts the checks and edits, so that a slow check cannot outlive the text that it read. */
  private version = 0;

  /** Checks a file or a paste, and shows its text if that is short. */
  async open(source: Blob): Promise<void> {
    this.unshown = source.size > MOST_BYTES_SHOWN ? source : null;
    this.field.value = this.unshown ? '' : await textOf(source).catch(() => '');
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
      <label class="disks">
        Disks in your tower
        <input
          inputmode="numeric"
          autocomplete="off"
          placeholder="Optional"
          @input=${this.withdraw}
          @keydown=${this.keyInDisks}
        />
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

  private keyInDisks({ key }: KeyboardEvent): void {
    if (key === 'Enter') this.readField();
  }

  /** A verdict is about one text and one number of disks, and goes when either changes. */
  private withdraw(): void {
    this.version++;
    if (this.outcome !== null) emit(this, 'list-checked', null);
    this.outcome = null;
  }

  private edited({ inputType }: InputEvent): void {
    this.unshown = null;
    this.withdraw();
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
    const version = ++this.version;
    const result = await check(source, this.disksField.value).catch((error: unknown) => error as Error);
    if (this.version !== version) return;
    this.outcome = result instanceof Error ? result : result.report;
    emit(this, 'list-checked', result instanceof Error ? null : result);
    // The page shows this form in answer to the event, and on a phone the verdict is a screen below the board.
    requestAnimationFrame(() => this.querySelector('[role=status]')!.scrollIntoView({ block: 'nearest' }));
  }
}
