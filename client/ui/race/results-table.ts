import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { formatPace, formatPlace, formatTime } from '../../locales/format.js';
import type { SeatView } from '../../connection/view.js';
import { playerName } from '../player-name.js';
import { racerMark } from './racer-mark.js';
import './results-table.css';

export interface ResultRow extends Pick<
  SeatView,
  'name' | 'bot' | 'place' | 'timeMs' | 'moves' | 'movesNeeded' | 'gaveUp' | 'removed'
> {
  you: boolean;
  /** Gives the racer's mark. */
  seat?: number;
  ghost?: boolean;
  startDelayMs?: number;
  /** How long after the winner, where that is what decided the race. */
  marginMs?: number;
}

export function placeCell(place: number | null, isWinner: boolean): TemplateResult {
  return html`<td><span class="place ${isWinner ? 'winner' : ''}">${formatPlace(place)}</span></td>`;
}

export function racerCell(row: Pick<ResultRow, 'name' | 'bot' | 'seat'>, notes: unknown): TemplateResult {
  const { seat = -1 } = row;
  return html`<th scope="row">
    <div>${seat >= 0 ? racerMark(seat) : nothing}${playerName(row)}${notes}</div>
  </th>`;
}

/** With large text it scrolls sideways, and cuts nothing. */
export function scrollingTable(
  label: string,
  headings: (string | TemplateResult)[],
  rows: TemplateResult[],
  look = '',
): TemplateResult {
  return html`<div class="results-frame" role="group" aria-label=${label} tabindex="0">
    <table class="results ${look}" aria-label=${label}>
      <thead>
        <tr>
          ${headings.map((heading) => html`<th>${heading}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
}

function outcomeOf({ timeMs, movesNeeded, gaveUp, removed, marginMs }: ResultRow): TemplateResult {
  if (removed) return html`${msg('Removed')}`;
  if (timeMs === null)
    return html`${gaveUp ? msg('Gave up') : '–'} <small>${msg(str`${movesNeeded} to go`)}</small>`;
  return html`<b>${formatTime(timeMs)}</b>
    ${marginMs ? html`<small>+${formatTime(marginMs)}</small>` : nothing}`;
}

function notesOn({ startDelayMs = 0 }: ResultRow): TemplateResult | typeof nothing {
  const delay = formatTime(startDelayMs, 1);
  return startDelayMs > 0 ? html`<small>${msg(str`started at ${delay}`)}</small>` : nothing;
}

function renderRow(row: ResultRow, fewestMoves: number): TemplateResult {
  const { place, timeMs, moves } = row;
  const finished = timeMs !== null && !row.removed;
  const extra = moves === fewestMoves ? msg('Perfect') : `+${moves - fewestMoves}`;
  return html`<tr class=${row.you ? 'you' : ''}>
    ${placeCell(place, finished && place === 1)} ${racerCell(row, notesOn(row))}
    <td>${outcomeOf(row)}</td>
    <td>${moves} ${finished ? html`<small>${extra}</small>` : nothing}</td>
    <td>${finished ? formatPace(moves, timeMs) : '–'}</td>
  </tr>`;
}

/** One race's results, live or from the records. `rows` run from first place to last. */
export function resultsTable(rows: ResultRow[], fewestMoves: number): TemplateResult {
  return scrollingTable(
    msg('Results'),
    [msg('Place'), msg('Name'), msg('Time'), msg('Moves'), msg('Moves/s')],
    rows.map((row) => renderRow(row, fewestMoves)),
    'race',
  );
}
