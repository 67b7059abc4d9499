import { html, nothing, type TemplateResult } from 'lit';
import { pegLetter } from '../../../shared/notation/position.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { GOAL_PEG, moveOf } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import { callStack, type Call } from '../../../shared/rules/classic/call-stack.js';
import { callTree, MAX_TREE_DISKS } from './call-tree.js';
import { fromTo, nameOfSmallest, smallestDisks, stepList, type Explanation } from './explanation.js';
import { CODE_LANGUAGES, LISTINGS, type CodeLanguage } from './listings.js';
import type { Playback } from './playback.js';

const STEP_NAMES = { park: 'parking', move: 'moving', bring: 'bringing back' };

/**
 * A debugger on the recursion that moves the tower `start`. It stops on the line that is about to run, and can
 * step in with no move made.
 */
export function explainRecursion(
  start: Position,
  playback: Playback,
  language: CodeLanguage,
  chooseLanguage: (language: CodeLanguage) => void,
): Explanation {
  const { moves } = playback;
  const disks = start.length;
  const toNextMove = callStack(disks, start[0]!, GOAL_PEG, moves);
  const leastDepth = toNextMove.findIndex(({ stepStartsAt }) => stepStartsAt === moves) + 1;
  const stack = toNextMove.slice(0, Math.max(leastDepth, playback.depth));
  const call = stack.at(-1);

  const button = (label: string, step: (call: Call) => void): TemplateResult =>
    html`<button class="small" aria-disabled=${!call} @click=${() => call && step(call)}>${label}</button>`;
  const stepInto = ({ step }: Call): void =>
    step === 'move' ? playback.step(1n) : playback.seek(moves, stack.length + 1);
  const content = html`
    <div class="row">
      ${button('Step into', stepInto)} ${button('Step over', ({ stepEndsAt }) => playback.seek(stepEndsAt))}
      ${button('Step out', ({ endsAt }) => playback.seek(endsAt))}
    </div>
    ${listing(language, chooseLanguage, call)}
    <p class="now">${call ? describe(call) : 'Every call has returned, and the tower stands on C.'}</p>
    <div class=${disks <= MAX_TREE_DISKS ? 'with-tree' : ''}>
      ${stepList('Calls, outermost first', stack.map(callRow), stack.length - 1)}
      ${disks <= MAX_TREE_DISKS ? callTree(disks, Number(moves), stack.length) : nothing}
    </div>
  `;
  return {
    content,
    marked: !call ? [] : call.step === 'move' ? [call.disks] : smallestDisks(call.disks - 1),
  };
}

function listing(
  language: CodeLanguage,
  choose: (language: CodeLanguage) => void,
  call: Call | undefined,
): TemplateResult {
  const lines = LISTINGS[language].lines.map(
    ([step, line]) => html`<span aria-current=${step === call?.step ? 'step' : nothing}>${line}</span>`,
  );
  return html`<div class="listing">
    <div role="group" aria-label="Programming language">
      ${CODE_LANGUAGES.map(
        (one) =>
          html`<button class="quiet small" aria-pressed=${one === language} @click=${() => choose(one)}>
            ${LISTINGS[one].name}
          </button>`,
      )}
    </div>
    <pre><code>${lines}</code></pre>
  </div>`;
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
