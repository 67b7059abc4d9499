import { html, type TemplateResult } from 'lit';
import { makePosition, parsePosition, pegLetter } from '../../../shared/notation/position.js';
import { PEGS, type Peg } from '../../../shared/puzzle/move.js';
import { tower, type Position } from '../../../shared/puzzle/position.js';
import { toast } from '../../app/toast.js';

const nextPeg = (peg: Peg): Peg => PEGS[(peg + 1) % PEGS.length]!;
const anyPeg = (): Peg => PEGS[Math.floor(Math.random() * PEGS.length)]!;

/** Sets the start position: a disk at a time, as text, or at random. */
export function arrangement(
  start: Position,
  change: (start: Position) => void,
  solve: () => void,
): TemplateResult {
  const typed = ({ target }: Event): void => {
    try {
      change(parsePosition((target as HTMLInputElement).value));
    } catch (error) {
      toast((error as Error).message);
    }
  };
  const disks = start.map(
    (peg, index) =>
      html`<button class="small" @click=${() => change(start.with(index, nextPeg(peg)))}>
        ${index + 1} <span class="muted">on</span> ${pegLetter(peg)}
      </button>`,
  );
  return html`
    <p>Press a disk to send it to the next peg. It slips in where its size belongs.</p>
    <div class="disk-buttons" role="group" aria-label="Disks">${disks.reverse()}</div>
    <label class="stack">
      <span class="muted">Or type each disk’s peg, largest disk first</span>
      <input
        class="code"
        autocomplete="off"
        spellcheck="false"
        .value=${makePosition(start)}
        @change=${typed}
      />
    </label>
    <div class="row">
      <button class="primary" @click=${solve}>Solve it</button>
      <button @click=${() => change(start.map(anyPeg))}>Scramble</button>
      <button @click=${() => change(tower(start.length))}>Tower</button>
    </div>
  `;
}
