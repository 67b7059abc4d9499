import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { GridRow, Try } from '../../../shared/api/events.js';
import { entrantIntervalMs } from '../../../shared/events/polling.js';
import { parseName } from '../../../shared/protocol/name.js';
import { callApi } from '../../app/api.js';
import { Poll } from '../../app/poll.js';
import { describeRefusal } from '../../locales/refusals.js';
import { action } from '../../ui/action.js';
import { askToConfirm } from '../../ui/dialog.js';
import { describePuzzle } from '../../ui/puzzle/wording.js';
import { EventPart, onSubmit } from './event-part.js';
import { byName, describeTry, nameOfEntrant } from './wording.js';

/** For a dialog: one entrant's tries and replays, and what the host can do about them. No events or CSS properties. */
@customElement('entrant-details')
export class EntrantDetails extends EventPart {
  @property({ attribute: false }) row!: GridRow;
  /** Those with whom this entrant can be merged. */
  @property({ attribute: false }) others: GridRow[] = [];
  private readonly entrant = new Poll(
    this,
    () => callApi('GET /api/events/:code/entrants/:number', this.address),
    entrantIntervalMs,
  );

  override render(): TemplateResult {
    const { value, refusal } = this.entrant;
    return html`${value ? this.renderTries(value.tries) : nothing}
      ${refusal ? html`<p class="error">${describeRefusal(refusal)}</p>` : nothing}
      <form class="row" @submit=${onSubmit((typed) => this.rename(typed('name')))}>
        <input
          name="name"
          dir="auto"
          required
          autocomplete="off"
          aria-label=${msg('Name')}
          .value=${this.row.name ?? ''}
        />
        <button>${msg('Rename')}</button>
      </form>
      ${this.others.length > 0 ? this.renderMerge() : nothing}
      <button class="error" @click=${action(() => this.askToRemove())}>${msg('Remove for good')}</button>`;
  }

  private renderTries(tries: Try[]): TemplateResult {
    const { event } = this;
    if (event.puzzles.length === 0) return html``;
    if (tries.length === 0) return html`<p class="muted">${msg('No tries yet.')}</p>`;
    return html`<table aria-label=${msg('Tries')}>
      <tbody>
        ${tries.map(
          (one) =>
            html`<tr>
              <th class="wide" scope="row">
                ${describePuzzle(event.puzzles[one.puzzle]!)}<small>${describeTry(event, one)}</small>
              </th>
              <td>
                ${'raceId' in one && one.raceId ? html`<a href="replay/${one.raceId}">${msg('Replay')}</a>` : nothing}
              </td>
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  private renderMerge(): TemplateResult {
    const others = [...this.others].sort(byName());
    return html`<form class="row" @submit=${onSubmit((typed) => this.askToMerge(Number(typed('into'))))}>
      <select name="into" required aria-label=${msg('The same player as')}>
        <option value="">${msg('The same player as…')}</option>
        ${others.map((other) => html`<option value=${other.number}>${nameOfEntrant(other)}</option>`)}
      </select>
      <button>${msg('Merge')}</button>
    </form>`;
  }

  private async rename(typed: string): Promise<void> {
    const name = parseName(typed);
    if (name === null) throw new Error(msg('Type a name first.'));
    await this.finish(callApi('PUT /api/events/:code/entrants/:number/name', { ...this.address, name }));
  }

  private askToMerge(into: number): void {
    const name = nameOfEntrant(this.row);
    const kept = nameOfEntrant(this.others.find(({ number }) => number === into)!);
    askToConfirm({
      question: msg(str`Merge ${name} into ${kept}?`),
      consequences: html`<p>
        ${msg(str`Their tries are put together under the name ${kept}, and both devices see them. This cannot be undone.`)}
      </p>`,
      label: msg('Merge'),
      proceed: () =>
        this.finish(callApi('POST /api/events/:code/entrants/:number/merge', { ...this.address, into })),
    });
  }

  private askToRemove(): void {
    askToConfirm({
      question: msg(str`Remove ${nameOfEntrant(this.row)}?`),
      consequences: html`<p>
        ${msg('Their name and their results go for good, and they cannot join again.')}
      </p>`,
      label: msg('Remove'),
      proceed: () => this.finish(callApi('DELETE /api/events/:code/entrants/:number', this.address)),
    });
  }

  private get address(): { code: string; number: number } {
    return { code: this.event.code, number: this.row.number };
  }

  private async finish(change: Promise<void>): Promise<void> {
    await this.show(change);
    this.closest('dialog')!.close();
  }
}
