import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { Board } from '../../../shared/rules/board.js';
import { movesFrom } from '../../../shared/rules/distance.js';
import { sourceOf } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES } from '../../../shared/rules/rule-sets.js';
import { distanceToGoal } from '../../../shared/rules/shortest-way.js';
import { formatNumber } from '../../locales/format.js';
import { describeDiskMove, type Explanation } from './explanation.js';

/** Every legal move from `position`, and how far from the goal it leaves the puzzle. */
export function explainChoices(puzzle: Puzzle, position: Position): Explanation {
  const board = new Board(position, puzzle.rules);
  const needed = distanceToGoal(puzzle, position);
  const choices = (needed === 0n ? [] : movesFrom(puzzle.rules, position)).map(({ move, after }) => ({
    move,
    disk: board.top(sourceOf(move)),
    left: distanceToGoal(puzzle, after),
  }));
  const rows = choices.map((choice) => {
    const left = formatNumber(choice.left);
    return html`<li aria-current=${choice.left < needed ? 'true' : nothing}>
      <b>${describeDiskMove(choice)}</b> <span>${msg(str`leaves ${left}`)}</span>
    </li>`;
  });
  const distance = formatNumber(needed);
  const content = html`
    <p>${describeMethod(puzzle)}</p>
    <p class="now">
      ${needed === 0n ? msg('This is the goal.') : msg(str`Moves still needed: ${distance}. A best move leaves one fewer.`)}
    </p>
    <ol class="steps" aria-label=${msg('Legal moves')}>
      ${rows}
    </ol>
  `;
  return { content, marked: choices.filter(({ left }) => left < needed).map(({ disk }) => disk) };
}

function describeMethod({ rules, start }: Puzzle): string {
  if (rules === 'classic') {
    return msg(
      'This goal is no tower. The largest misplaced disk can go straight to its place or stop on the third peg, so the solver counts both ways and takes the shorter.',
    );
  }
  const positions = formatNumber(RULES[rules].pegs.length ** start.length);
  return msg(
    str`The recursion and the iteration are for the classic rules. Here the solver uses a breadth-first search: it works back from the goal through all ${positions} positions, and notes how far each one is.`,
  );
}
