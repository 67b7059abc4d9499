import { html, nothing, type TemplateResult } from 'lit';
import { pegLetter } from '../../../shared/notation/position.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { GOAL_PEG, moveOf } from '../../../shared/puzzle/move.js';
import type { Position } from '../../../shared/puzzle/position.js';
import { callStack, type Call } from '../../../shared/solver/call-stack.js';
import { fromTo, nameOfSmallest, smallestDisks, stepList, type Explanation } from './explanation.js';
import type { Playback } from './playback.js';

const CODE: readonly (readonly [step: Call['step'] | null, line: string])[] = [
  [null, 'function hanoi(n, from, to, spare) {'],
  ['park', '  if (n > 1) hanoi(n - 1, from, spare, to);'],
  ['move', '  move(n, from, to);'],
  ['bring', '  if (n > 1) hanoi(n - 1, spare, to, from);'],
  [null, '}'],
];
const STEP_NAMES = { park: 'parking', move: 'moving', bring: 'bringing back' };

/** A debugger on the recursion. It stops on the line that is about to run, and can step in with no move made. */
export class Recursion {
  /** How many calls were stepped into, and at which point of which solve. */
  private entered: { start: Position; moves: bigint; calls: number } | null = null;

  constructor(private readonly playback: Playback) {}

  /** `start` is a tower. */
  explain(start: Position): Explanation {
    const { playback, entered } = this;
    const { moves } = playback;
    const stack = callStack(start.length, start[0]!, GOAL_PEG, moves);
    const calls = entered?.start === start && entered.moves === moves ? entered.calls : 0;
    const depth = stack.findIndex(({ stepStartsAt }) => stepStartsAt === moves) + calls;
    const call = stack[depth];

    const button = (label: string, step: (call: Call) => void): TemplateResult =>
      html`<button class="small" aria-disabled=${!call} @click=${() => call && step(call)}>${label}</button>`;
    const stepInto = ({ step }: Call): void => {
      this.entered = { start, moves, calls: calls + 1 };
      playback.step(step === 'move' ? 1n : 0n);
    };
    const content = html`
      <div class="row">
        ${button('Step into', stepInto)} ${button('Step over', ({ stepEndsAt }) => playback.seek(stepEndsAt))}
        ${button('Step out', ({ endsAt }) => playback.seek(endsAt))}
      </div>
      <pre><code>${CODE.map(([step, line]) => html`<span aria-current=${step === call?.step ? 'step' : nothing}>${line}</span>`)}</code></pre>
      <p class="now">${call ? describe(call) : 'Every call has returned, and the tower stands on C.'}</p>
      ${call ? stepList('Calls, outermost first', stack.slice(0, depth + 1).map(callRow), depth) : nothing}
    `;
    const marked = !call ? [] : call.step === 'move' ? [call.disks] : smallestDisks(call.disks - 1);
    if (calls === 0) this.entered = null;
    return { content, marked };
  }
}

function callRow({ disks, from, to, spare, step }: Call): TemplateResult {
  return html`<code>hanoi(${disks}, ${[from, to, spare].map(pegLetter).join(', ')})</code>
    <span>${STEP_NAMES[step]}</span>`;
}

function describe({ disks, from, to, spare, step, stepStartsAt, stepEndsAt }: Call): string {
  if (step === 'move') return `Nothing is in the way now: move disk ${disks} ${fromTo(moveOf(from, to))}.`;
  const smaller = nameOfSmallest(disks - 1);
  const cost = makeCountOf(stepEndsAt - stepStartsAt, 'move');
  return step === 'park'
    ? `Park ${smaller} on ${pegLetter(spare)} to free disk ${disks}: the same puzzle, a disk smaller, in ${cost}.`
    : `Bring ${smaller} from ${pegLetter(spare)} back on top of disk ${disks}, in ${cost}.`;
}
