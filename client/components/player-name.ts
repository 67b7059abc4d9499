import { html, nothing, type TemplateResult } from 'lit';
import type { Racer } from '../../shared/race/state.js';

/** A name, kept apart from the text around it. A bot or a ghost gets a badge, unless its name says what it is. */
export function playerName({ name, bot, ghost }: Pick<Racer, 'name'> & Partial<Racer>): TemplateResult {
  const kind = ghost ? 'ghost' : 'bot';
  const saysSo = new RegExp(`^${kind}s?\\b`, 'i').test(name);
  const badge = bot && !saysSo ? html`<span class="badge machine">${kind}</span>` : nothing;
  return html`<span class="player"><bdi title=${name}>${name}</bdi> ${badge}</span>`;
}
