import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Judgement } from '../../../shared/checker/findings.js';
import { MoveListReader, type MoveListOptions } from '../../../shared/checker/reader.js';
import { UnreadableList } from '../../../shared/checker/report.js';
import type { Move } from '../../../shared/rules/move.js';
import { towerPuzzle, type Puzzle } from '../../../shared/rules/puzzle.js';
import { isTowerPuzzle } from '../../../shared/rules/shortest-way.js';
import { ListTimeline } from '../../../shared/rules/timeline.js';
import { switchField } from '../../ui/fields.js';
import { emit, LightElement } from '../../ui/light-element.js';
import './move-list-form.css';
import { readDisks } from './puzzle-edits.js';
import {
  describeEnds,
  describeProblem,
  describeReading,
  describeVerdict,
  nameOfVerdict,
} from './verdict-wording.js';

const MAX_MOVES = 2 ** 20;
const MAX_MEGABYTES = 128;
const CHARACTERS_BETWEEN_FRAMES = 2 ** 19;
/** A text area lays out all its text, which takes seconds for a long list. */
const MOST_BYTES_SHOWN = 100_000;
const EXAMPLE = 'Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C';

export interface CheckedList {
  judgement: Judgement;
  puzzle: Puzzle;
  /** The legal moves. */
  timeline: ListTimeline;
  illegalMove: Move | null;
}

/** Unlike `Blob.text`, a `FileReader` honours the byte-order mark of the UTF-16 that PowerShell writes. */
function textOf(source: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    if (source.size > MAX_MEGABYTES * 2 ** 20)
      throw new Error(msg(str`The file is larger than the limit of ${MAX_MEGABYTES} MB.`));
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(source);
  });
}

async function check(source: Blob, options: MoveListOptions): Promise<CheckedList> {
  const heard: Move[] = [];
  const reader = new MoveListReader({ ...options, maxMoves: MAX_MOVES, onMove: (move) => heard.push(move) });
  const text = await textOf(source);
  for (let at = 0; at < text.length; at += CHARACTERS_BETWEEN_FRAMES) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    reader.write(text.slice(at, at + CHARACTERS_BETWEEN_FRAMES));
  }
  const judgement = reader.judge();
  const legalEnd = judgement.movesBefore + judgement.legalMoves;
  const { rules, disks } = judgement;
  const puzzle = judgement.puzzle ?? towerPuzzle(rules, disks);
  return {
    judgement,
    puzzle,
    timeline: new ListTimeline(puzzle, heard.slice(judgement.movesBefore, legalEnd)),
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
  /** A list is judged under its rules and, if the person says so, between its start and its goal. */
  @property({ attribute: false }) puzzle!: Puzzle;
  @state() private usesEnds = false;
  @state() private outcome: Judgement | Error | null = null;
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

  private get isArranged(): boolean {
    return this.usesEnds && !isTowerPuzzle(this.puzzle);
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('puzzle');
    if (before && (this.usesEnds || before.rules !== this.puzzle.rules)) this.withdraw();
  }

  override render(): TemplateResult {
    const { puzzle } = this;
    return html`
      <label class="stack">
        ${msg('Paste or drop your program’s output, in whatever words it prints. It stays in this browser.')}
        <textarea
          class="code"
          rows="7"
          wrap="off"
          spellcheck="false"
          placeholder=${this.unshown ? msg('This list is too long to show here.') : EXAMPLE}
          @paste=${this.pasted}
          @input=${this.edited}
        ></textarea>
      </label>
      ${isTowerPuzzle(puzzle) ? nothing : switchField(describeEnds(puzzle), this.usesEnds, (on) => this.useEnds(on))}
      <label class="disks" ?hidden=${this.isArranged}>
        ${msg('Disks in your tower')}
        <input
          inputmode="numeric"
          autocomplete="off"
          placeholder=${msg('Optional')}
          @input=${this.withdraw}
          @keydown=${this.keyInDisks}
        />
      </label>
      <div class="row">
        <button class="primary" @click=${this.readField}>${msg('Check and play')}</button>
        <label class="button"
          >${msg('Open a file')}<input type="file" class="visually-hidden" @change=${this.picked}
        /></label>
      </div>
      <div role="status">${this.renderOutcome()}</div>
    `;
  }

  private renderOutcome(): unknown {
    const { outcome } = this;
    if (outcome === null) return nothing;
    if (outcome instanceof Error) {
      const reason = outcome instanceof UnreadableList ? describeProblem(outcome.problem) : outcome.message;
      return html`<p class="now bad"><b>${msg('No verdict.')}</b> ${reason}</p>`;
    }
    return html`<p class="now ${'endsOn' in outcome ? '' : 'bad'}">
      <b>${nameOfVerdict(outcome)}</b> ${describeVerdict(outcome)}
      <small class="muted">${describeReading(outcome)}</small>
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

  private useEnds(on: boolean): void {
    this.usesEnds = on;
    this.withdraw();
  }

  /** A verdict is about one text and one puzzle, and goes when either changes. */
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

  private async judge(source: Blob): Promise<CheckedList> {
    const { rules, start, goal } = this.puzzle;
    if (this.isArranged) return check(source, { rules, from: start, to: goal });
    const typed = this.disksField.value.trim();
    const disks = typed === '' ? undefined : readDisks(typed, rules);
    // Classic is what the page opens with, so a downloaded list may still name its own rules.
    return check(source, { disks, rules: rules === 'classic' ? undefined : rules });
  }

  private async read(source: Blob): Promise<void> {
    const version = ++this.version;
    const result = await this.judge(source).catch((error: unknown) => error as Error);
    if (this.version !== version) return;
    this.outcome = result instanceof Error ? result : result.judgement;
    emit(this, 'list-checked', result instanceof Error ? null : result);
    // The page shows this form in answer to the event, and on a phone the verdict is a screen below the board.
    requestAnimationFrame(() => this.querySelector('[role=status]')!.scrollIntoView({ block: 'nearest' }));
  }
}
