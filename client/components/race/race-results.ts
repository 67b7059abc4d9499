import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { makeCountOf } from '../../../shared/notation/quantity.js';
import { formatPace, formatPlace, formatTime } from '../../app/format.js';
import type { RaceView, RoomView, SeatView } from '../../connection/view.js';
import { LightElement } from '../light-element.js';
import { playerName } from '../player-name.js';
import './race-results.css';
import { inOrder, placesIn } from './standings.js';

/** How the room's last race ended. No events or CSS properties. */
@customElement('race-results')
export class RaceResults extends LightElement {
  @property({ attribute: false }) room!: RoomView;

  override render(): TemplateResult {
    const race = this.room.race!;
    const places = placesIn(race);
    return html`<table aria-label="Results">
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
          ${inOrder(places).map((seat) => this.renderRow(race, race.racers[seat]!, places[seat]!))}
        </tbody>
      </table>
      <div class="row spread">
        <p class="muted">
          The minimum is ${makeCountOf(race.fewestMoves, 'move')}.
          ${race.winner === 'fewest' ? 'The fewest moves win.' : nothing}
          ${race.interrupted ? 'The server restarted during this race.' : nothing}
        </p>
        ${
          race.final
            ? html`<a href="replay/${race.id}">Review and replay</a>`
            : html`<p class="muted">Not final yet…</p>`
        }
      </div>`;
  }

  private renderRow({ fewestMoves }: RaceView, racer: SeatView, place: number): TemplateResult {
    const { timeMs, moves, lagCreditMs } = racer;
    const finished = timeMs !== null;
    const time = finished
      ? html`<b>${formatTime(timeMs)}</b>
          ${lagCreditMs > 0 ? html`<small title="Taken off the time, for the connection’s delay">−${lagCreditMs} ms lag</small>` : nothing}`
      : html`${racer.gaveUp ? 'Gave up' : '–'} <small>${racer.movesNeeded} to go</small>`;
    const extra = moves === fewestMoves ? 'perfect' : `+${moves - fewestMoves}`;
    return html`<tr class=${racer.personId === this.room.you ? 'you' : ''}>
      <td><span class="place ${finished && place === 1 ? 'winner' : ''}">${formatPlace(place)}</span></td>
      <th scope="row">${playerName(racer)}${racer.hinted ? html`<small>with a hint</small>` : nothing}</th>
      <td>${time}</td>
      <td>${moves} ${finished ? html`<small>${extra}</small>` : nothing}</td>
      <td>${finished ? formatPace(moves, timeMs) : '–'}</td>
    </tr>`;
  }
}
