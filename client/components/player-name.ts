import { html, nothing, type TemplateResult } from 'lit';
import type { Racer } from '../../shared/race/state.js';

/** A name, kept apart from the text around it. The badge is an element of its own, which no name can be. */
export function playerName({ name, bot, ghost }: Pick<Racer, 'name'> & Partial<Racer>): TemplateResult {
  const badge = bot ? html`<span class="badge machine">${ghost ? 'ghost' : 'bot'}</span>` : nothing;
  return html`<span class="player"><bdi title=${name}>${name}</bdi> ${badge}</span>`;
}
