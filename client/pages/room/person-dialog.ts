import { html } from 'lit';
import type { Person } from '../../../shared/race/state.js';
import { toastFailure } from '../../app/toast.js';
import '../../components/confirm-button.js';
import { openDialog } from '../../components/dialog.js';
import type { RoomClient } from '../../connection/room-client.js';

/** Lets the host rename someone, or remove them for good. */
export function editPerson(client: RoomClient, { id, name }: Person): void {
  const closeAfter = (command: Promise<void>): void => toastFailure(command.then(() => dialog.close()));
  const rename = (event: Event): void => {
    event.preventDefault();
    closeAfter(client.rename(dialog.querySelector('input')!.value, id));
  };
  const dialog = openDialog(
    'Rename or remove',
    html`<form class="stack" @submit=${rename}>
      <input aria-label="Name" dir="auto" required autofocus .value=${name} />
      <div class="row spread">
        <confirm-button
          label="Remove from the room"
          question="They cannot come back. Sure?"
          @confirmed=${() => closeAfter(client.remove(id))}
        ></confirm-button>
        <button class="primary">Rename</button>
      </div>
    </form>`,
  );
}
