import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { OwnResult } from '../../../shared/records/answers.js';
import { UNRANKED } from '../../../shared/records/unranked.js';
import { action } from '../../ui/action.js';
import { formatTime } from '../../locales/format.js';
import { callApi, download, raceGhost } from '../../app/api.js';
import type { SeatView } from '../../connection/view.js';
import { RoomPart } from './room-part.js';
import { showChallenge } from '../records/link-dialog.js';
import '../records/listing-choice.js';
import './match-me.js';
import './result-records.css';
import { leaderboardPath, nameOfCategory } from '../records/wording.js';

function button(label: string, work: () => Promise<void>): TemplateResult {
  return html`<button class="small" @click=${action(work)}>${label}</button>`;
}

function verdict({ attempt, bests }: OwnResult): TemplateResult | typeof nothing {
  if (!bests?.timeMs) return nothing;
  const isThisOne = bests.solveId === attempt.solveId;
  const words = `${isThisOne ? 'A new best' : 'Your best'} (${nameOfCategory(attempt)})`;
  return html`${attempt.day === null ? words : 'Your one try'}: <b>${formatTime(bests.timeMs)}</b>.`;
}

/** What a final result means for your records, and what you can do with it. No events or CSS properties. */
@customElement('result-records')
export class ResultRecords extends RoomPart {
  private readonly own = new Task(this, {
    args: () => [this.room.raceId, this.racer !== undefined],
    task: ([raceId, raced]) => (raced ? callApi<OwnResult>(`me/races/${raceId}`) : undefined),
  });

  private get racer(): SeatView | undefined {
    const { race, you } = this.room;
    return race?.final ? race.racers.find(({ personId }) => personId === you) : undefined;
  }

  override render(): TemplateResult | typeof nothing {
    const { room, isHost } = this;
    const own = this.racer && this.own.value;
    const offersCsv = isHost && room.kind === 'race' && room.raceCount > 0;
    if (!own && !offersCsv) return nothing;
    const saveCsv = (): Promise<void> =>
      download(`rooms/${room.code}/results.csv`, `hanoi-race-${room.code}.csv`);
    return html`<section class="card stack" aria-label="Records">
      ${own ? this.renderStanding(own) : nothing}
      <div class="row">
        ${own ? this.renderOffers(own) : nothing}
        ${own && room.kind === 'practice' && room.settings.botPace !== null ? html`<match-me></match-me>` : nothing}
        ${offersCsv ? button('Results as CSV', saveCsv) : nothing}
      </div>
    </section>`;
  }

  private renderStanding(own: OwnResult): TemplateResult {
    const { unranked } = own.attempt;
    return html`<p>
        ${verdict(own)}
        ${
          unranked === null
            ? html`<a href=${leaderboardPath(own.attempt)}>See the leaderboard</a>`
            : html`<span class="muted">This result is not ranked. ${UNRANKED[unranked]}</span>`
        }
      </p>
      ${unranked === null && own.listedAs === null ? html`<listing-choice .visibility=${own}></listing-choice>` : nothing}`;
  }

  private renderOffers({ attempt, bests }: OwnResult): TemplateResult {
    const { solveId } = attempt;
    const bestId = bests?.solveId;
    return html`${solveId ? button('“Beat my time” link', () => showChallenge(solveId, attempt)) : nothing}
    ${bestId ? button('Race your best', () => raceGhost(bestId)) : nothing}`;
  }
}
