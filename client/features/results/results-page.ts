import { msg, str } from '@lit/localize';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { HostedResults, RoomResult } from '../../../shared/records/answers.js';
import { goTo } from '../../ui/action.js';
import { setTitle } from '../../app/address.js';
import { callApi } from '../../app/api.js';
import { LightElement } from '../../ui/light-element.js';
import { resultsTable } from '../../ui/race/results-table.js';
import { describeHostedRoom, hostedRoomButtons } from '../records/hosted-room.js';
import { loadedPage } from '../records/loaded.js';
import { nameOfCategory, nameOfSeat } from '../records/wording.js';
import './results-page.css';

function raceCard(result: RoomResult, index: number): TemplateResult {
  const rows = result.seats.map((seat) => ({ ...seat, name: nameOfSeat(seat) }));
  const [number, puzzle] = [index + 1, nameOfCategory(result)];
  return html`<section class="card stack">
    <div class="row spread">
      <h2>${msg(str`Race ${number}: ${puzzle}`)}</h2>
      <a href="replay/${result.id}">${msg('Review and replay')}</a>
    </div>
    ${resultsTable(rows, result.fewestMoves)}
  </section>`;
}

/** `/results/ROOM_ID`: every race of a room, for its host. */
@customElement('results-page')
export default class ResultsPage extends LightElement {
  roomId = '';
  private readonly room = new Task(this, {
    args: () => [],
    task: () => callApi<HostedResults>(`me/rooms/${this.roomId}`),
  });

  override render(): TemplateResult {
    return loadedPage(this.room, (room) => {
      const title = msg(str`Room ${room.code}`);
      setTitle(msg(str`Results: ${title}`));
      return html`<div class="page records narrow">
        <div class="row spread">
          <div>
            <h1>${title}</h1>
            <p>${describeHostedRoom(room)}</p>
          </div>
          <div class="row">${hostedRoomButtons(room, () => goTo('me'))}</div>
        </div>
        ${room.results.map(raceCard)}
      </div>`;
    });
  }
}
