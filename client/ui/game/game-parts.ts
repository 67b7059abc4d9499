// The pieces that solo play, practice and races lay out alike. game.css places them.
import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Position } from '../../../shared/rules/position.js';
import { fewestMoves, movesNeeded } from '../../../shared/rules/distance.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import '../board/hanoi-board.js';
import './game-clock.js';
import './game.css';

export function figure(label: string, value: unknown, outOf?: number): TemplateResult {
  const whole = outOf === undefined ? nothing : html`<small> / ${outOf}</small>`;
  return html`<div class="figure">
    <dt>${label}</dt>
    <dd>${value}${whole}</dd>
  </div>`;
}

/** How far over the minimum this solve will end, if it is perfect from here. */
export function wastedFigure(puzzle: Puzzle, moves: number, position: Position): TemplateResult {
  return figure(msg('Extra moves'), moves + movesNeeded(puzzle, position) - fewestMoves(puzzle));
}
