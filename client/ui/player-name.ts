import { html, nothing, type TemplateResult } from 'lit';
import type { Racer } from '../../shared/race/state.js';

/** A name, kept apart from the text around it. Every bot and ghost has a badge, which no name can imitate. */
export function playerName({ name, bot, ghost }: Pick<Racer, 'name'> & Partial<Racer>): TemplateResult {
  // The server's own names would only repeat the badge, so they go inside it.
  const isBadge = bot && /^(Bot \d+|Ghost)$/.test(name);
  const badge =
    bot && !isBadge ? html`<span class="badge machine">${ghost ? 'ghost' : 'bot'}</span>` : nothing;
  return html`<span class="player"
    ><bdi class=${isBadge ? 'badge machine' : ''} title=${name}>${name}</bdi> ${badge}</span
  >`;
}
