import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Mistakes } from '../../../shared/api/mistakes.js';
import { parseSentMoves } from '../../../shared/notation/timed-moves.js';
import { mistakeKey, type Mistake } from '../../../shared/review/mistakes.js';
import { patternOf, type Pattern } from '../../../shared/review/patterns.js';
import { parsePlainPuzzle } from '../../../shared/rules/puzzle.js';
import { RULES } from '../../../shared/rules/rule-sets.js';
import { progress } from '../../app/progress.js';
import { playSound } from '../../app/sounds.js';
import { action } from '../../ui/action.js';
import { announce } from '../../ui/announce.js';
import { emit, LightElement } from '../../ui/light-element.js';
import { rulesWords } from '../../ui/puzzle/wording.js';
import '../learn/exercise-board.js';
import type { ExerciseScore } from '../learn/stars.js';
import { FindBestMove } from './find-best-move.js';
import { describePattern } from './wording.js';

export interface Answer {
  mistake: Mistake;
  verdict: 'missed' | 'right' | 'retired';
  pattern: Pattern | null;
}

function describeVerdict({ verdict }: Answer): string {
  return verdict === 'missed' ? msg('That is the move') : msg('Right!');
}

function describeFate({ verdict }: Answer): string {
  return {
    missed: msg('You will get this one again.'),
    right: msg('Once more on another day, and it is gone.'),
    retired: msg('That makes two days, so it is gone.'),
  }[verdict];
}

/** That of the move just missed, or else of the one that was played in the solve. */
function patternBehind({ played }: Mistake, { puzzle, miss }: FindBestMove): Pattern | null {
  const [wrong, previous] = parseSentMoves(played)!
    .map(({ move }) => move)
    .reverse();
  const move = miss ?? wrong;
  return move === undefined ? null : patternOf(puzzle, move, move === wrong ? previous : undefined);
}

/**
 * A handful of mistakes, one after another.
 *
 * @fires drill-done - The `detail` is the `Answer` to each.
 */
@customElement('mistake-drill')
export class MistakeDrill extends LightElement {
  @property({ attribute: false }) mistakes!: Mistakes;
  @state() private index = 0;
  @state() private answers: Answer[] = [];
  private exercise!: FindBestMove;

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('index'))
      this.exercise = new FindBestMove(parsePlainPuzzle(this.mistakes.due[this.index]!));
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has('answers')) this.querySelector<HTMLElement>('.outcome .primary')?.focus();
  }

  override render(): TemplateResult {
    const { index, answers, exercise } = this;
    const { due } = this.mistakes;
    const [answer, number, count] = [answers[index], index + 1, due.length];
    const { rules } = exercise.puzzle;
    const task = exercise.perfect ? msg('Find the best move') : msg('Not that one. Here is why');
    return html`<div class="row place">
        <a href="practice">${msg('Practise')}</a>
        <ol class="marks" aria-hidden="true">
          ${due.map((_, one) => html`<li class=${answers[one]?.verdict ?? (one === index ? 'current' : '')}></li>`)}
        </ol>
        <span class="muted">${number} / ${count}</span>
      </div>
      <h1 class=${answer?.verdict ?? ''}>${answer ? describeVerdict(answer) : task}</h1>
      ${RULES[rules].allowsEveryMove ? nothing : html`<p class="task muted">${rulesWords()[rules].line}</p>`}
      <div class="exercise" @board-move=${() => this.requestUpdate()} @lesson-done=${this.finish}>
        ${keyed(index, html`<exercise-board .exercise=${exercise}></exercise-board>`)}
      </div>
      ${answer ? this.renderOutcome(answer) : nothing}`;
  }

  private renderOutcome(answer: Answer): TemplateResult {
    const words = answer.pattern && describePattern(answer.pattern);
    const name = words?.name ?? '';
    const heading = this.exercise.perfect ? msg(str`Last time: ${name}`) : name;
    return html`<section class="outcome card stack" aria-label=${msg('Result')}>
      ${words ? html`<p class="pattern"><b>${heading}</b> ${words.lesson}</p>` : nothing}
      <div class="row">
        <p class="muted">${describeFate(answer)}</p>
        <button class="primary" @click=${action(() => this.goOn())}>${msg('Continue')}</button>
      </div>
    </section>`;
  }

  private finish({ detail }: CustomEvent<ExerciseScore>): void {
    const mistake = this.mistakes.due[this.index]!;
    const key = mistakeKey(mistake);
    const isRight = detail.perfect && !detail.hinted;
    if (isRight) progress.add({ mended: { [key]: [this.mistakes.day] } });
    const verdict = !isRight ? 'missed' : progress.value.mended[key]?.length === 2 ? 'retired' : 'right';
    const answer: Answer = { mistake, verdict, pattern: patternBehind(mistake, this.exercise) };
    this.answers = [...this.answers, answer];
    if (isRight) playSound('finish');
    const lesson = answer.pattern && describePattern(answer.pattern).lesson;
    announce([describeVerdict(answer), lesson, describeFate(answer)].filter(Boolean).join(' '));
  }

  private goOn(): void {
    if (this.answers.length < this.mistakes.due.length) this.index++;
    else emit(this, 'drill-done', this.answers);
  }
}
