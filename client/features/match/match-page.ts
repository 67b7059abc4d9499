import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { MatchResults, RoomResult } from '../../../shared/api/results.js';
import { setTitle } from '../../app/address.js';
import { callApi, download } from '../../app/api.js';
import { action } from '../../ui/action.js';
import { LightElement } from '../../ui/light-element.js';
import { loadedPage } from '../records/loaded.js';
import { resultCard } from '../records/result-card.js';
import { formatInstant, nameOfCategory, nameOfSeat } from '../records/wording.js';
import { matchPodium, standingsTable, type StandingRow } from './standings-table.js';
import { describeMatch, describeMatchEnd, describePointsRule } from './wording.js';

function rowsOf({ standings, results }: MatchResults): StandingRow[] {
  const seats = results.flatMap((result) => result.seats);
  const own = seats.find(({ you }) => you);
  return standings.map((standing) => ({
    ...standing,
    name: nameOfSeat({ name: standing.name || null }),
    face: standing.name ? seats.findLast(({ player }) => String(player) === standing.key)?.face : null,
    you: standing.key === String(own?.player),
    seat: -1,
  }));
}

function roundCard(result: RoomResult): TemplateResult {
  const [round, puzzle] = [result.round!.number, nameOfCategory(result)];
  return resultCard(msg(str`Round ${round}: ${puzzle}`), result);
}

/** `/match/ID`: a match's standings and every round of it, which outlast its room. */
@customElement('match-page')
export default class MatchPage extends LightElement {
  matchId = '';
  private readonly match = new Task(this, {
    args: () => [],
    task: () => callApi('GET /api/matches/:id', { id: this.matchId }),
  });

  override render(): TemplateResult {
    return loadedPage(this.match, (match) => {
      const { id, rounds, over, results } = match;
      const rows = rowsOf(match);
      const played = results.map(({ round }) => round!.number);
      const round = played.at(-1)!;
      const saveCsv = (): Promise<void> =>
        download(`hanoi-race-match-${id}.csv`, (locale) =>
          callApi('GET /api/matches/:id/results.csv', { id, locale }),
        );
      setTitle(describeMatch(rounds));
      return html`<div class="page records narrow">
        <div>
          <h1>${over ? describeMatchEnd(rows) : msg(str`After round ${round} of ${rounds}`)}</h1>
          <p>${describeMatch(rounds)} · ${formatInstant(results[0]!.startedAtMs)}</p>
        </div>
        ${over ? matchPodium(rows) : nothing}
        <section class="card stack" aria-label=${msg('Points')}>
          ${standingsTable(rows, played)}
          <p class="note">${describePointsRule()}</p>
          <div class="row">
            <button class="small" @click=${action(saveCsv)}>${msg('Results as CSV')}</button>
          </div>
        </section>
        ${results.map(roundCard)}
      </div>`;
    });
  }
}
