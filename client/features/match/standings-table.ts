// A match's standings, from the records.
import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { MatchStanding } from '../../../shared/race/match.js';
import '../../ui/race/results-podium.js';
import { placeCell, racerCell, scrollingTable } from '../../ui/race/results-table.js';
import { describePoints } from './wording.js';

export interface StandingRow extends MatchStanding {
  you: boolean;
  /** In the latest race, which gives the mark. -1 for none. */
  seat: number;
}

function renderRow(row: StandingRow, rounds: number[]): TemplateResult {
  const earned = rounds.map((round) => row.rounds[round - 1]?.points);
  return html`<tr class=${row.you ? 'you' : ''}>
    ${placeCell(row.place, row.place === 1)} ${racerCell(row, nothing)}
    <td><b>${row.points}</b></td>
    ${earned.map((points) => html`<td class="muted">${points ?? '–'}</td>`)}
  </tr>`;
}

/** Only its number is drawn, so that a phone has room for a party's five. */
function roundHeading(round: number): TemplateResult {
  return html`<span class="visually-hidden">${msg(str`Round ${round}`)}</span
    ><span aria-hidden="true">${round}</span>`;
}

/** `rounds` are the numbers of the rounds that get a column. They come last, as a phone scrolls to them. */
export function standingsTable(rows: StandingRow[], rounds: number[]): TemplateResult {
  return scrollingTable(
    msg('Match standings'),
    [msg('Place'), msg('Name'), msg('Points'), ...rounds.map(roundHeading)],
    rows.map((row) => renderRow(row, rounds)),
  );
}

export function matchPodium(rows: StandingRow[]): TemplateResult {
  const entries = rows.map((row) => ({ ...row, figure: describePoints(row.points) }));
  return html`<results-podium .entries=${entries}></results-podium>`;
}
