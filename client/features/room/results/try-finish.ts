import { Task } from '@lit/task';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { callApi } from '../../../app/api.js';
import '../../finish/finish-screen.js';
import type { FinishedSolve } from '../../finish/finish-screen.js';
import '../../finish/solve-record.js';
import { describeRace } from '../../match/rules-wording.js';
import { RoomPart } from '../room-part.js';
import './try-finish.css';

/** The finish of a try that was solved, at the daily or at an event's puzzle. No events or CSS properties. */
@customElement('try-finish')
export class TryFinish extends RoomPart {
  @property() heading = '';
  /** As for `finish-screen`. */
  @property({ attribute: false }) news: unknown = nothing;
  @property({ attribute: false }) ways: unknown = nothing;
  /** The moves with the times that the server gave them, once it has saved those. */
  private readonly log = new Task(this, {
    args: () => [this.room.raceId!, this.room.race!.final] as const,
    task: async ([raceId, isSaved]) =>
      isSaved ? (await callApi('GET /api/races/:id', { id: raceId })).seats[0]!.log : undefined,
  });

  override render(): TemplateResult {
    const race = this.room.race!;
    const solve: FinishedSolve = {
      puzzle: race,
      timeMs: this.racer!.timeMs!,
      log: this.log.value,
      bestMs: null,
      rival: null,
    };
    return html`<h1>${this.heading}</h1>
      <finish-screen
        .solve=${solve}
        .countedMoves=${race.winner === 'fewest' ? this.racer!.moves : null}
        .standing=${describeRace(race)}
        .news=${this.news}
        .ways=${this.ways}
        .keeping=${race.final ? html`<solve-record .raceId=${race.id} unshared></solve-record>` : nothing}
      ></finish-screen>`;
  }
}
