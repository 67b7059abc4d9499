import { html, render, type TemplateResult } from 'lit';
import { action } from '../../app/action.js';
import { openDialog } from '../../components/dialog.js';
import type { RoomClient, RoomView } from '../../connection/index.js';

function openManager(client: RoomClient): void {
  void import('./people-list.js');
  void import('./room-settings.js');
  const content = Object.assign(document.createElement('div'), { className: 'stack' });
  const show = (room: RoomView): void => {
    render(
      html`<room-settings .client=${client} .room=${room}></room-settings>
        <people-list class="stack" .client=${client} .room=${room}></people-list>`,
      content,
    );
  };
  show(client.state);
  openDialog('Manage the room', html`${content}`).addEventListener('close', client.subscribe(show));
}

/** The host's settings and people, where there is no lobby to show them: in a race, or on the projector. */
export function manageButton(client: RoomClient): TemplateResult {
  return html`<button class="small quiet" @click=${action(() => openManager(client))}>Manage</button>`;
}
