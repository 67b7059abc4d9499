import { html, type TemplateResult } from 'lit';
import { action, goTo } from '../../ui/action.js';
import { askToConfirm } from '../../ui/dialog.js';
import type { RoomClient } from '../../connection/room-client.js';

async function leave(client: RoomClient): Promise<void> {
  await client.leave();
  await goTo('./');
}

function askToLeave(client: RoomClient): void {
  askToConfirm({
    question: 'Leave, and hand the room on?',
    consequences: html`<p>
        Someone else here becomes the host. They can then start races, rename or remove people, and download
        this room’s results.
      </p>
      <p>The results so far stay on your own page, <b>Your times</b>.</p>`,
    label: 'Leave room',
    proceed: () => leave(client),
  });
}

export function leaveButton(client: RoomClient): TemplateResult {
  const press = async (): Promise<void> => {
    const { kind, hostId, you } = client.state;
    if (kind === 'race' && hostId === you) askToLeave(client);
    else await leave(client);
  };
  return html`<button class="leave quiet small" @click=${action(press)}>Leave room</button>`;
}
