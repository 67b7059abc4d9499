// Both ends of the link that carries an identity to another device.
import { html, nothing, type TemplateResult } from 'lit';
import { DEVICE_LINK_MS } from '../../../shared/protocol/limits.js';
import type { CarriedIdentity } from '../../../shared/records/answers.js';
import { identity } from '../../app/identity.js';
import { ask, askByName, downloadHistory } from '../../app/records.js';
import { toast, toastFailure } from '../../app/toast.js';
import { showLink } from '../../components/records/link-dialog.js';

export async function offerDeviceLink(): Promise<void> {
  const { secret } = await askByName<{ secret: string }>('me/device-link');
  const explanation = `Open this on your other device. It works once, within ${DEVICE_LINK_MS / 60_000} minutes. Whoever opens it becomes you, so show it to nobody else.`;
  // A browser never sends the fragment, so the secret stays out of every log.
  await showLink('Play on another device', explanation, `me#link=${secret}`);
}

export function arrivingSecret(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('link');
}

/** Asks before the link is spent, so that a chat's preview or a stranger's link changes nothing. */
export function arrival(secret: string, hasHistory: boolean, done: () => void): TemplateResult {
  const leave = (): void => {
    history.replaceState(history.state, '', location.pathname);
    done();
  };
  const accept = async (): Promise<void> => {
    identity.replace(await ask<CarriedIdentity>('device-link', { body: { secret } }));
    leave();
    toast(`You are now ${identity.value.name} on this device too.`);
  };
  const warning = html`<p class="error" role="alert">
      This browser has a history of its own, as <b><bdi>${identity.value.name}</bdi></b
      >. The two are not merged, and you will lose your way back to this one.
    </p>
    <button @click=${() => toastFailure(downloadHistory('json'))}>Export this history first</button>`;
  return html`<section class="dead-end arrival">
    <h1>Bring your times here?</h1>
    <p>This link makes this browser the player who made it. Use it only if that was you.</p>
    ${hasHistory ? warning : nothing}
    <div class="row">
      <button class="primary" @click=${() => toastFailure(accept())}>
        ${hasHistory ? 'Replace this player' : 'Yes, it’s me'}
      </button>
      <button @click=${leave}>Cancel</button>
    </div>
  </section>`;
}
