import { html, nothing, type TemplateResult } from 'lit';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { Bests } from '../../../shared/records/answers.js';
import { action } from '../../ui/action.js';
import { raceGhost } from '../../app/api.js';
import { nameOfCategory, timeOrDash } from '../records/wording.js';

function row(bests: Bests): TemplateResult {
  const { attempts, timeMs, solveId, averageOf5Ms, averageOf12Ms } = bests;
  const name = nameOfCategory(bests);
  const race = (id: string): TemplateResult =>
    html`<button class="small" aria-label="Race your best: ${name}" @click=${action(() => raceGhost(id))}>
      Race
    </button>`;
  return html`<tr>
    <th class="wide" scope="row">${name}<small>${makeCountOf(attempts, 'attempt')}</small></th>
    <td>${solveId ? html`<a href="solve/${solveId}">${timeOrDash(timeMs)}</a>` : timeOrDash(null)}</td>
    <td>${timeOrDash(averageOf5Ms)}</td>
    <td>${timeOrDash(averageOf12Ms)}</td>
    <td class="spare">${solveId ? race(solveId) : nothing}</td>
  </tr>`;
}

export function bestsTable(bests: Bests[]): TemplateResult {
  return html`<section class="bests card stack">
    <h2>Bests</h2>
    <table aria-label="Bests">
      <thead>
        <tr>
          <th class="wide">Puzzle</th>
          <th>Single</th>
          <th>Avg of 5</th>
          <th>Avg of 12</th>
          <th class="spare"><span class="visually-hidden">Ghost</span></th>
        </tr>
      </thead>
      <tbody>
        ${bests.map(row)}
      </tbody>
    </table>
    <p class="note">An average is of attempts in a row, less the best and the worst.</p>
  </section>`;
}
