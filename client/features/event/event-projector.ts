import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { PRESETS } from '../../../shared/events/presets.js';
import { callApi } from '../../app/api.js';
import { action } from '../../ui/action.js';
import { shrinkToFit } from '../../ui/shrink-to-fit.js';
import '../invite/invite-card.js';
import './class-results.js';
import { EventPart } from './event-part.js';
import './event-projector.css';
import './event-standings.js';
import { finalCard } from './final-card.js';
import { patternCard, showsPattern } from './pattern.js';
import { describePeople } from './wording.js';

/** The screen that a class reads: how to join, and what has been found. No events or CSS properties. */
@customElement('event-projector')
export class EventProjector extends EventPart {
  override render(): TemplateResult {
    const { event } = this;
    const { isPublic, hidesMinimum } = PRESETS[event.preset];
    const isOver = event.phase === 'closed';
    const reveal = action(() =>
      this.show(callApi('POST /api/events/:code/settings', { code: event.code, revealed: !event.revealed })),
    );
    return html`<div class="page records" ${shrinkToFit()}>
      <div class="row spread">
        ${this.renderHeading(describePeople(event.entrants))}
        <div class="row">
          ${
            hidesMinimum
              ? html`<button class=${event.revealed ? '' : 'primary'} @click=${reveal}>
                  ${event.revealed ? msg('Hide the pattern') : msg('Reveal the pattern')}
                </button>`
              : nothing
          }
          ${event.finalCode ? html`<a class="button primary" href="r/${event.finalCode}?projector">${msg('Go to the final')}</a>` : nothing}
          <a class="button quiet" href="e/${event.code}">${msg('Host’s view')}</a>
        </div>
      </div>
      <div class=${showsPattern(event) ? 'beside revealed' : isOver ? '' : 'beside'}>
        <div class="stack">
          ${finalCard(event)}
          ${isPublic ? html`<event-standings class="card stack" .event=${event}></event-standings>` : html`<class-results class="card stack" .event=${event}></class-results>`}
        </div>
        <div class="stack">
          ${patternCard(event)}
          ${isOver ? nothing : html`<invite-card class="card stack" poster .code=${event.code} .path=${`e/${event.code}`}></invite-card>`}
        </div>
      </div>
    </div>`;
  }
}
