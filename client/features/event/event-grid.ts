import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { GridRow, TaskResult } from '../../../shared/api/events.js';
import { PRESETS } from '../../../shared/events/presets.js';
import { formatPlace } from '../../locales/format.js';
import { describeMoves } from '../../locales/moves.js';
import { describeRefusal } from '../../locales/refusals.js';
import { action } from '../../ui/action.js';
import { openDialog } from '../../ui/dialog.js';
import { describePuzzle } from '../../ui/puzzle/wording.js';
import { taskTitle } from '../code/task-titles.js';
import './entrant-details.js';
import './event-grid.css';
import { EventPart, eventPath, pollGrid } from './event-part.js';
import { watchTry } from './live-board.js';
import { byName, describeCell, describeTaskStatus, describeTries, nameOfEntrant } from './wording.js';

const ROWS_AT_A_TIME = 100;
/** With fewer, a name is found by eye. */
const ROWS_WITHOUT_SEARCH = 12;

const isStuck = ({ cells }: GridRow): boolean => cells.some(({ running }) => running?.stuck);

/** People by puzzles and tasks, live. No events or CSS properties. */
@customElement('event-grid')
export class EventGrid extends EventPart {
  @state() private search = '';
  @state() private onlyStuck = false;
  @state() private limit = ROWS_AT_A_TIME;
  private readonly grid = pollGrid(this);

  override render(): TemplateResult {
    const { value: all, refusal } = this.grid;
    if (!all) return html`<p class="muted">${refusal ? describeRefusal(refusal) : msg('Loading…')}</p>`;
    if (all.length === 0) {
      return html`<h2>${msg('Nobody has joined yet')}</h2>
        <p class="muted">
          ${msg('Share the code or the link. Players appear here as they join, with each puzzle as they play it.')}
        </p>`;
    }
    const { puzzles, tasks, phase } = this.event;
    const rows = this.choose(all);
    const seek = ({ target }: Event): unknown => (this.search = (target as HTMLInputElement).value);
    return html`<div class="row spread">
        <h2>${msg('Progress')}</h2>
        <div class="row">
          ${all.length > ROWS_WITHOUT_SEARCH || this.search ? html`<input type="search" aria-label=${msg('Find a name')} placeholder=${msg('Find a name')} @input=${seek} />` : nothing}
          <button
            class="small"
            ?hidden=${!this.onlyStuck && (puzzles.length === 0 || phase !== 'open')}
            aria-pressed=${this.onlyStuck}
            @click=${action(() => (this.onlyStuck = !this.onlyStuck))}
          >
            ${msg(str`Stuck: ${all.filter(isStuck).length}`)}
          </button>
        </div>
      </div>
      <div class="scrolls" role="region" aria-label=${msg('Progress')} tabindex="0">
        <table .style=${`--columns:${puzzles.length + tasks.length}`}>
          <thead>
            <tr>
              <th>${msg('Name')}</th>
              ${puzzles.map((choice) => html`<th>${describePuzzle(choice)}</th>`)}
              ${tasks.map((task) => html`<th>${taskTitle(task)}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${repeat(
              rows.slice(0, this.limit),
              ({ number }) => number,
              (row) => this.renderRow(row),
            )}
          </tbody>
        </table>
      </div>
      ${rows.length === 0 ? html`<p class="muted">${this.search ? msg('Nobody matches.') : msg('Nobody is stuck.')}</p>` : nothing}
      ${rows.length > this.limit ? html`<button class="quiet" @click=${action(() => (this.limit += ROWS_AT_A_TIME))}>${msg('Show more')}</button>` : nothing}`;
  }

  /** A contest goes by place, and a class by name, so that its rows stay where they are. */
  private choose(all: GridRow[]): GridRow[] {
    const search = this.search.trim().toLowerCase();
    const rows = all.filter(
      (row) => nameOfEntrant(row).toLowerCase().includes(search) && (!this.onlyStuck || isStuck(row)),
    );
    if (PRESETS[this.event.preset].isPublic) return rows;
    return rows.sort(byName());
  }

  private renderRow(row: GridRow): TemplateResult {
    const showsPlace = PRESETS[this.event.preset].isPublic && row.place !== null;
    return html`<tr>
      <th scope="row">
        <button class="quiet small" @click=${action(() => this.showDetails(row))}>
          ${showsPlace ? html`<span class="muted">${formatPlace(row.place)}</span>` : nothing}<bdi
            >${nameOfEntrant(row)}</bdi
          >
        </button>
      </th>
      ${row.cells.map((_, puzzle) => this.renderCell(row, puzzle))}
      ${row.tasks.map((result) => this.renderTask(row, result))}
    </tr>`;
  }

  private renderCell(row: GridRow, puzzle: number): TemplateResult {
    const { event } = this;
    const cell = row.cells[puzzle]!;
    const { status, tries, running } = cell;
    if (status === 'not_tried') return html`<td></td>`;
    const open = (): unknown =>
      running ? watchTry(nameOfEntrant(row), running.code, event.host!.key) : this.showDetails(row);
    const again = running && msg('Trying again');
    const detail = status === 'playing' ? describeMoves(running!.moves) : (again ?? describeTries(tries));
    return html`<td>
      <button class="cell ${running?.stuck ? 'stuck' : status}" @click=${action(open)}>
        ${describeCell(event, cell)}<small>${detail}</small>
      </button>
    </td>`;
  }

  private renderTask(row: GridRow, { task, status }: TaskResult): TemplateResult {
    if (status === 'not_tried') return html`<td></td>`;
    const path = eventPath(this.event.code, { task, entrant: String(row.number) });
    return html`<td><a class="button cell ${status}" href=${path}>${describeTaskStatus(status)}</a></td>`;
  }

  private showDetails(row: GridRow): void {
    const refresh = (): Promise<unknown> => Promise.all([this.grid.refresh(), this.refresh()]);
    const others = this.grid.value!.filter(({ number }) => number !== row.number);
    openDialog(
      nameOfEntrant(row),
      html`<entrant-details
        class="stack records"
        .event=${this.event}
        .refresh=${refresh}
        .row=${row}
        .others=${others}
      ></entrant-details>`,
    );
  }
}
