import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { RaceView, RoomView } from '../../connection/view.js';
import { LightElement } from '../light-element.js';
import { resultsTable, type ResultRow } from './results-table.js';
import { inOrder, placesIn, shownPlace } from './standings.js';

function rowsOf(race: RaceView, you: string): ResultRow[] {
  const places = placesIn(race);
  const order = inOrder(places);
  const winningMs = race.winner === 'fastest' ? race.racers[order[0]!]!.timeMs : null;
  return order.map((seat) => {
    const racer = race.racers[seat]!;
    const marginMs = racer.timeMs === null || winningMs === null ? undefined : racer.timeMs - winningMs;
    return { ...racer, place: shownPlace(racer, places[seat]!), you: racer.personId === you, marginMs };
  });
}

/** How the room's last race ended. No events or CSS properties. */
@customElement('race-results')
export class RaceResults extends LightElement {
  @property({ attribute: false }) room!: RoomView;

  override render(): TemplateResult {
    const race = this.room.race!;
    return html`${resultsTable(rowsOf(race, this.room.you), race.fewestMoves)}
      <div class="row spread">
        <p class="muted">
          The minimum is ${makeCountOf(race.fewestMoves, 'move')}.
          ${race.winner === 'fewest' ? 'The fewest moves win.' : nothing}
          ${race.interrupted ? 'The server was away for part of this race, so it sets no record.' : nothing}
        </p>
        ${
          race.final
            ? html`<a href="replay/${race.id}">Review and replay</a>`
            : html`<p class="muted">Not final yet…</p>`
        }
      </div>`;
  }
}
