import { html, type TemplateResult } from 'lit';
import { action } from '../app/action.js';

/** Hands a shared computer on to the next person. */
export function notYouButton(): TemplateResult {
  const ask = async (): Promise<void> => (await import('./new-player-dialog.js')).askToStartAfresh();
  return html`<button class="small quiet" @click=${action(ask)}>Not you?</button>`;
}
