import { msg, str } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PRESETS } from '../../../shared/events/presets.js';
import { FINALISTS } from '../../../shared/protocol/limits.js';
import { callApi, download, goToRoom } from '../../app/api.js';
import { action } from '../../ui/action.js';
import { askToConfirm, openDialog } from '../../ui/dialog.js';
import '../invite/invite-card.js';
import './event-grid.js';
import { EventPart } from './event-part.js';
import { finalCard } from './final-card.js';
import './manage-event.js';
import { describePeople, describeWinner } from './wording.js';

/** More than these leave no space for the invitation beside them. */
const NARROW_GRID_COLUMNS = 7;

/** An event as its host runs it. No events or CSS properties. */
@customElement('host-view')
export class HostView extends EventPart {
  override render(): TemplateResult {
    const { event, refresh } = this;
    const { code } = event;
    const saveCsv = (): Promise<void> =>
      download(`hanoi-race-${code}.csv`, (locale) =>
        callApi('GET /api/events/:code/results.csv', { code, locale }),
      );
    const manage = (): unknown =>
      openDialog(
        msg('Manage'),
        html`<manage-event class="stack" .event=${event} .refresh=${refresh}></manage-event>`,
      );
    const isBroad = event.puzzles.length + event.tasks.length > NARROW_GRID_COLUMNS;
    return html`<div class="page records ${isBroad ? 'broad' : ''}">
      <div class="row spread">
        ${this.renderHeading(...(event.puzzles.length > 0 ? [describeWinner(event.winner)] : []), describePeople(event.entrants))}
        <div class="row">
          <a class="button primary" href="e/${code}?projector">${msg('Projector view')}</a>
          ${PRESETS[event.preset].isPublic && !event.finalResult ? this.renderFinal() : nothing}
          <button @click=${action(saveCsv)}>${msg('CSV')}</button>
          <button @click=${action(manage)}>${msg('Manage')}</button>
        </div>
      </div>
      <div class="beside">
        <div class="stack">
          ${finalCard(event)}
          <event-grid class="card stack" .event=${event} .refresh=${refresh}></event-grid>
        </div>
        <div class="stack">
          <invite-card class="card stack" .code=${code} .path=${`e/${code}`}></invite-card>
          <a class="button quiet" href="teach">${msg('What you have set')}</a>
        </div>
      </div>
    </div>`;
  }

  private renderFinal(): TemplateResult {
    const { finalCode } = this.event;
    if (finalCode) return html`<a class="button" href="r/${finalCode}">${msg('Go to the final')}</a>`;
    const ask = (): unknown =>
      askToConfirm({
        question: msg('Open the final?'),
        consequences: html`<p>
          ${msg(str`This closes the contest, and opens a match with seats kept for the best ${FINALISTS}. Everyone else can watch, and the contest’s page leads there.`)}
        </p>`,
        label: msg('Open the final'),
        proceed: () => goToRoom((name) => this.openFinal(name)),
      });
    return html`<button @click=${action(ask)}>${msg(str`Top ${FINALISTS} to a final`)}</button>`;
  }

  /** Or a pupil could still climb among the best, and have no seat. */
  private async openFinal(name: string): Promise<{ code: string }> {
    const { code } = this.event;
    const room = await callApi('POST /api/events/:code/final', { code, name });
    await callApi('POST /api/events/:code/settings', { code, closesAtMs: 'now' });
    return room;
  }
}
