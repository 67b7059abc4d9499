import { msg } from '@lit/localize';
import { html, type TemplateResult } from 'lit';
import { action } from '../../ui/action.js';
import { openDialog } from '../../ui/dialog.js';

function openManager(): void {
  void import('./match-settings.js');
  void import('./people-list.js');
  void import('./room-settings.js');
  openDialog(
    msg('Manage the room'),
    html`<match-settings class="stack"></match-settings><room-settings></room-settings
      ><people-list class="stack"></people-list>`,
  );
}

/** The host's settings and people, where there is no lobby to show them: in a race, or on the projector. */
export function manageButton(): TemplateResult {
  return html`<button class="small quiet" @click=${action(openManager)}>${msg('Manage')}</button>`;
}
