import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { attemptTask, type Attempt } from '../../../shared/code/attempt.js';
import type { Outcome } from '../../../shared/code/judge.js';
import { PRINTED_CASES } from '../../../shared/code/printed.js';
import { casesOf, disksIn, PROGRAM_LANGUAGES, type Case, type EntryId } from '../../../shared/code/tasks.js';
import type { Program, ProgramLanguage } from '../../../shared/code/trace.js';
import type { Trial } from '../../../shared/code/trial.js';
import { run } from '../../ui/action.js';
import { askToConfirm } from '../../ui/dialog.js';
import { icon } from '../../ui/icon.js';
import { emit, LightElement } from '../../ui/light-element.js';
import {
  goalField,
  goalIn,
  NO_FIELDS,
  remedyFor,
  remedyOffer,
  wordingFields,
  wordingIn,
  type ReadingForm,
} from '../solver/reading-fields.js';
import type { LineMark } from './code-editor.js';
import './code-workbench.css';
import { LANGUAGE_NAMES, LanguageLoader } from './language-loader.js';
import { runProgram } from './sandbox/sandbox.js';
import { starterFor } from './starters.js';
import { taskWords } from './task-wording.js';
import './trial-debugger.js';
import { verdictCard } from './verdict-card.js';

/** Enough disks to show the idea, and few enough to follow. */
const SHOWN_DISKS = 3;

export interface TaskRun {
  program: Program;
  passed: boolean;
  /** Of each case that was tried. */
  outcomes: Outcome[];
}

const fitToShow = <One extends Case>(cases: One[]): One =>
  cases.findLast((one) => disksIn(one) <= SHOWN_DISKS)!;

/**
 * One task: its words and hints, the editor, Run, the verdict and the debugger. It stores nothing, and runs nothing
 * until Run is pressed.
 *
 * @fires source-change - The `detail` is the program's new text.
 * @fires language-change - The `detail` is the language that the player wants a `program` in.
 * @fires task-run - The `detail` is a `TaskRun`.
 */
@customElement('code-workbench')
export class CodeWorkbench extends LightElement {
  @property() task!: EntryId;
  @property({ attribute: false }) program!: Program;
  /** Draws the cases. */
  @property({ type: Number }) seed = 0;
  /** For someone else's program. */
  @property({ type: Boolean }) readOnly = false;
  /** In place of "Run", or of "Run again" for someone else's program. */
  @property() runLabel: string | null = null;
  /** Shown above the editor. */
  @property({ attribute: false }) notice: unknown = nothing;
  /** More buttons for the row below the editor. */
  @property({ attribute: false }) tools: unknown = nothing;
  /** Shown below a verdict. */
  @property({ attribute: false }) note: unknown = nothing;

  @state() private attempt: Attempt | null = null;
  @state() private shown: Trial | null = null;
  @state() private isRunning = false;
  @state() private hintsShown = 0;
  @state() private mark: LineMark | null = null;
  /** How to read a program that prints its moves. */
  @state() private fields = NO_FIELDS;
  /** Which task and language are on the bench. A run that outlasts it is dropped. */
  private subject = '';
  private readonly loader = new LanguageLoader(this);

  private get form(): ReadingForm {
    const { fields } = this;
    return {
      fields,
      rules: 'classic',
      set: (change) => (this.fields = { ...fields, ...change }),
      submit: () => this.start(),
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The editor is most of the page's weight, and the rest need not wait for it.
    run(import('./code-editor.js'));
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { task, program, seed, readOnly } = this;
    if (changed.has('task')) this.hintsShown = 0;
    const subject = [task, program.language, seed, readOnly && program.source].join();
    if (subject === this.subject) return;
    this.subject = subject;
    this.attempt = this.shown = null;
    this.isRunning = false;
    if (!readOnly) void this.loader.load(program.language);
  }

  override render(): TemplateResult {
    const { task, program, attempt, readOnly } = this;
    const { statement, hints } = taskWords(task, program.language);
    return html`<section class="writing" aria-label=${msg('Program')}>
        <p class="statement">${statement}</p>
        ${this.notice}
        <div class="desk">
          <div class="bar">${this.renderLanguages()}${this.renderRun()}</div>
          ${this.loader.render(program.language, readOnly ? null : () => emit(this, 'language-change', 'javascript'))}
          ${keyed(
            this.subject,
            html`<code-editor
              .language=${program.language}
              .source=${program.source}
              ?readOnly=${readOnly}
              .mark=${attempt?.program.source === program.source ? this.mark : null}
              @run-request=${this.start}
            ></code-editor>`,
          )}
        </div>
        ${readOnly ? nothing : this.renderHelp(hints)} ${task === 'printed' ? this.renderReading() : nothing}
      </section>
      <section class="result" aria-label=${msg('Result')}>
        <div role="status">${attempt ? this.renderVerdict(attempt) : nothing}</div>
        <trial-debugger
          .puzzle=${fitToShow(task === 'printed' ? PRINTED_CASES : casesOf(task, this.seed)).puzzle}
          .trial=${this.shown}
          .source=${attempt?.program.source ?? ''}
          @line-mark=${({ detail }: CustomEvent<LineMark | null>) => (this.mark = detail)}
        ></trial-debugger>
      </section>`;
  }

  private renderLanguages(): TemplateResult {
    const { language } = this.program;
    if (this.readOnly) return html`<b class="language">${LANGUAGE_NAMES[language]}</b>`;
    const choice = (one: ProgramLanguage): TemplateResult =>
      html`<button
        class="quiet"
        aria-pressed=${one === language}
        @click=${() => emit(this, 'language-change', one)}
      >
        ${LANGUAGE_NAMES[one]}
      </button>`;
    return html`<div role="group" aria-label=${msg('Programming language')}>
      ${PROGRAM_LANGUAGES.map(choice)}
    </div>`;
  }

  private renderRun(): TemplateResult {
    return html`<button class="primary run" aria-busy=${this.isRunning || nothing} @click=${this.start}>
      ${icon('play')} ${this.runLabel ?? (this.readOnly ? msg('Run again') : msg('Run'))}
    </button>`;
  }

  private renderHelp(hints: unknown[]): TemplateResult {
    const { hintsShown, task, program } = this;
    const [next, all] = [Math.min(hintsShown + 1, hints.length), hints.length];
    const starter = starterFor(task, program.language);
    const startAgain = (): unknown =>
      askToConfirm({
        question: msg('Start this program again?'),
        consequences: html`<p>
          ${msg('It replaces what you have written for this task in this language.')}
        </p>`,
        label: msg('Start again'),
        proceed: () => emit(this, 'source-change', starter),
      });
    return html`<div aria-live="polite">
        <ol class="hints">
          ${hints.slice(0, hintsShown).map((hint) => html`<li>${hint}</li>`)}
        </ol>
      </div>
      <div class="row help">
        <button
          class="small"
          ?hidden=${all === 0}
          aria-disabled=${hintsShown >= all}
          @click=${() => (this.hintsShown = next)}
        >
          ${msg(str`Hint ${next} of ${all}`)}
        </button>
        <button class="quiet small" ?hidden=${program.source === starter} @click=${startAgain}>
          ${msg('Start again')}
        </button>
        ${this.tools}
      </div>`;
  }

  private renderReading(): TemplateResult {
    return html`<details .open=${this.fields !== NO_FIELDS}>
      <summary>${msg('How to read it')}</summary>
      ${goalField(this.form)}${wordingFields(this.form)}
    </details>`;
  }

  private renderRemedy({ trials, mistake }: Attempt): unknown {
    const { failure } = trials.at(-1)!;
    if (mistake || !(failure?.verdict === 'misprinted' || failure?.verdict === 'no_verdict')) return nothing;
    const remedy = remedyFor('error' in failure ? failure.error : failure.judgement, 'classic');
    // Run says how many disks there are.
    if (remedy.disks) return nothing;
    return remedyOffer(remedy, () => {
      this.form.set(remedy);
      this.start();
    });
  }

  private renderVerdict(attempt: Attempt): TemplateResult {
    return verdictCard(attempt, {
      isStale: attempt.program.source !== this.program.source,
      shown: this.shown,
      show: (trial) => (this.shown = trial),
      footer: html`${this.renderRemedy(attempt)}${this.note}`,
    });
  }

  private start(): void {
    if (!this.isRunning) run(this.tryProgram());
  }

  private async tryProgram(): Promise<void> {
    const { task, seed, subject, form } = this;
    // What someone else wrote never shares an interpreter with another's program.
    const program = this.readOnly ? { author: subject, ...this.program } : this.program;
    const reading = { ...wordingIn(form.fields), goal: goalIn(form) };
    this.isRunning = true;
    try {
      if (!(await this.loader.load(program.language))) return;
      const attempt = await attemptTask(runProgram, task, program, { seed, reading });
      if (subject !== this.subject) return;
      const { passed, trials } = attempt;
      this.attempt = attempt;
      this.shown = passed ? fitToShow(trials) : trials.at(-1)!;
      const outcomes = trials.map(({ outcome }) => outcome);
      emit(this, 'task-run', { program, passed, outcomes } satisfies TaskRun);
    } finally {
      if (subject === this.subject) this.isRunning = false;
    }
    await this.updateComplete;
    // On a phone the verdict and the board are a screen below the editor.
    const result = this.querySelector('.result')!;
    if (result.getBoundingClientRect().top > this.querySelector('.desk')!.getBoundingClientRect().bottom)
      result.scrollIntoView({ block: 'start' });
  }
}
