import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import type { Racer } from '../../shared/race/state.js';

/** A name, kept apart from the text around it. Every bot and ghost has a badge, which no name can imitate. */
export function playerName({
  name: given,
  bot,
  ghost,
  removed,
}: Pick<Racer, 'name'> & Partial<Racer>): TemplateResult {
  // The server's own names would only repeat the badge, so they go inside it.
  const isBadge = bot && /^(Bot \d+|Ghost)$/.test(given);
  const name = isBadge
    ? given.replace('Ghost', msg('Ghost')).replace('Bot', msg('Bot'))
    : removed && given === 'Removed'
      ? msg('Removed')
      : given;
  const badge =
    bot && !isBadge ? html`<span class="badge machine">${ghost ? msg('ghost') : msg('bot')}</span>` : nothing;
  return html`<span class="player"
    ><bdi class=${isBadge ? 'badge machine' : ''} title=${name}>${name}</bdi> ${badge}</span
  >`;
}
