// The pieces that solo play, practice and races lay out alike. game.css places them.
import { html, type TemplateResult } from 'lit';
import { keyLabel, type KeyAction } from '../../app/keys.js';
import '../board/hanoi-board.js';
import './game-clock.js';
import './game.css';

export function figure(label: string, value: unknown): TemplateResult {
  return html`<div class="figure">
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;
}

export function keyButton(
  label: string,
  action: KeyAction,
  press: () => void,
  enabled = true,
): TemplateResult {
  const key = keyLabel(action);
  return html`<button aria-keyshortcuts=${key} ?disabled=${!enabled} @click=${press}>
    ${label}<kbd aria-hidden="true">${key}</kbd>
  </button>`;
}
