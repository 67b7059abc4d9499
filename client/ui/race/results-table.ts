import { html, nothing, type TemplateResult } from 'lit';
import { formatPace, formatPlace, formatTime } from '../../locales/format.js';
import type { SeatView } from '../../connection/view.js';
import { playerName } from '../player-name.js';
import './results-table.css';

export interface ResultRow extends Pick<
  SeatView,
  'name' | 'bot' | 'ghost' | 'place' | 'timeMs' | 'moves' | 'movesNeeded' | 'gaveUp' | 'removed'
> {
  you: boolean;
  hinted?: boolean;
  /** How long after the winner, where that is what decided the race. */
  marginMs?: number;
}

function outcomeOf({ timeMs, movesNeeded, gaveUp, removed, marginMs }: ResultRow): TemplateResult {
  if (removed) return html`Removed`;
  if (timeMs === null) return html`${gaveUp ? 'Gave up' : '–'} <small>${movesNeeded} to go</small>`;
  return html`<b>${formatTime(timeMs)}</b>
    ${marginMs ? html`<small>+${formatTime(marginMs)}</small>` : nothing}`;
}

function renderRow(row: ResultRow, fewestMoves: number): TemplateResult {
  const { place, timeMs, moves } = row;
  const finished = timeMs !== null && !row.removed;
  const extra = moves === fewestMoves ? 'perfect' : `+${moves - fewestMoves}`;
  return html`<tr class=${row.you ? 'you' : ''}>
    <td><span class="place ${finished && place === 1 ? 'winner' : ''}">${formatPlace(place)}</span></td>
    <th scope="row">${playerName(row)}${row.hinted ? html`<small>with a hint</small>` : nothing}</th>
    <td>${outcomeOf(row)}</td>
    <td>${moves} ${finished ? html`<small>${extra}</small>` : nothing}</td>
    <td>${finished ? formatPace(moves, timeMs) : '–'}</td>
  </tr>`;
}

/** One race's results, live or from the records. `rows` run from first place to last. */
export function resultsTable(rows: ResultRow[], fewestMoves: number): TemplateResult {
  return html`<table class="results" aria-label="Results">
    <thead>
      <tr>
        <th>Place</th>
        <th>Name</th>
        <th>Time</th>
        <th>Moves</th>
        <th>Moves/s</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map((row) => renderRow(row, fewestMoves))}
    </tbody>
  </table>`;
}
