import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Attempt, HistoryPage } from '../../../shared/records/answers.js';
import { UNRANKED } from '../../../shared/records/unranked.js';
import { action } from '../../ui/action.js';
import { formatPlace, formatTime } from '../../locales/format.js';
import { callApi } from '../../app/api.js';
import { LightElement } from '../../ui/light-element.js';
import { formatInstant, nameOfCategory } from '../records/wording.js';

const ROWS_AT_FIRST = 10;

function row(attempt: Attempt): TemplateResult {
  const { raceId, kind, startedAtMs, timeMs, moves, fewestMoves, place, racers, unranked } = attempt;
  return html`<tr>
    <th class="wide" scope="row">
      ${nameOfCategory(attempt)}${kind === 'practice' ? ', practice' : ''}
      <small>${formatInstant(startedAtMs)}${unranked ? ` · Not ranked. ${UNRANKED[unranked]}` : ''}</small>
    </th>
    <td class="spare">${racers > 1 && place !== null ? `${formatPlace(place)} of ${racers}` : '–'}</td>
    <td>${moves}<span class="muted"> / ${fewestMoves}</span></td>
    <td>
      <a href="replay/${raceId}" title="Review and replay">${timeMs === null ? 'DNF' : formatTime(timeMs)}</a>
    </td>
  </tr>`;
}

/** Every attempt, newest first, with more on request. No events or CSS properties. */
@customElement('history-card')
export class HistoryCard extends LightElement {
  @property({ attribute: false }) history!: HistoryPage;
  /** `history`, and the older pages that have been fetched since. */
  @state() private loaded!: HistoryPage;
  @state() private expanded = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('history')) this.loaded = this.history;
  }

  override render(): TemplateResult {
    const { attempts, next } = this.loaded;
    const shown = this.expanded ? attempts : attempts.slice(0, ROWS_AT_FIRST);
    const hasMore = shown.length < attempts.length || next !== null;
    return html`<h2>History</h2>
      <table aria-label="History">
        <thead>
          <tr>
            <th class="wide">Puzzle</th>
            <th class="spare">Place</th>
            <th>Moves</th>
            <th>Time</th>
          </tr>
        </thead>
        <tbody>
          ${shown.map(row)}
        </tbody>
      </table>
      ${hasMore ? html`<button class="quiet" @click=${action(() => this.showMore())}>Show more</button>` : nothing}`;
  }

  private async showMore(): Promise<void> {
    const { attempts, next } = this.loaded;
    if (this.expanded && next !== null) {
      const older = await callApi<HistoryPage>(`me/history?before=${next}`);
      this.loaded = { ...older, attempts: [...attempts, ...older.attempts] };
    }
    this.expanded = true;
  }
}
