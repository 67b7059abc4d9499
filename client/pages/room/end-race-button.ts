import { html, type TemplateResult } from 'lit';
import { toastFailure } from '../../app/toast.js';
import '../../components/confirm-button.js';
import type { RoomClient } from '../../connection/room-client.js';

export function endRaceButton(client: RoomClient): TemplateResult {
  return html`<confirm-button
    label="End race"
    question="For everyone?"
    @confirmed=${() => toastFailure(client.end())}
  ></confirm-button>`;
}
