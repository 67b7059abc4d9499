import { html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';

import { playerName } from '../player-name.js';
import { ThrottledRaceElement } from './throttled-race-element.js';
import './race-track.css';
import { hasFinished, inOrder, placesIn, progressOf, shownPlace } from './standings.js';

/** More lanes than this change places at once: their animations would cost the boards their frames. */
const MAX_GLIDING_LANES = 12;

/**
 * Everyone ranked by moves still needed, so that a wrong move loses ground. Given height it draws a lane for
 * each racer, and otherwise one line with a marker for each. No events.
 *
 * @cssprop --lane - The greatest height of a lane.
 */
@customElement('race-track')
export class RaceTrack extends ThrottledRaceElement {
  /** The public id of the racer to pick out. */
  @property() you = '';
  @property({ type: Number }) columns = 1;

  override render(): TemplateResult {
    const { racers, fewestMoves } = this.race;
    const places = placesIn(this.race);
    const order = inOrder(places);
    const lanes = Math.ceil(racers.length / this.columns);
    return html`<ol
      aria-label="Standings"
      class=${racers.length > MAX_GLIDING_LANES ? '' : 'gliding'}
      .style=${`--lanes:${lanes};--columns:${this.columns}`}
    >
      ${racers.map((racer, seat) => {
        const progress = Math.max(0, 1 - racer.movesNeeded / fewestMoves);
        const index = order.indexOf(seat);
        return html`<li
          class="${racer.personId === this.you ? 'you' : ''} ${hasFinished(racer) ? 'finished' : ''}"
          .style=${`transform:translate(${Math.floor(index / lanes) * 106}%,${(index % lanes) * 100}%)`}
        >
          <b>${shownPlace(racer, places[seat]!) ?? '–'}</b>${playerName(racer)}<small
            >${progressOf(racer, this.race)}</small
          >
          <span class="lane"><i .style=${`--progress:${progress * 100}%`}></i></span>
        </li>`;
      })}
    </ol>`;
  }
}
