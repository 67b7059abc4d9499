import { msg } from '@lit/localize';
import { html, nothing, type TemplateResult } from 'lit';
import { unnumberedName } from '../../shared/protocol/friendly-name.js';
import { ERASED_NAME, REMOVED_NAME } from '../../shared/protocol/name.js';
import type { Racer } from '../../shared/race/state.js';
import { face } from './face.js';

type Named = Pick<Racer, 'name'> & Partial<Racer> & { ghost?: boolean; id?: string; face?: number | null };

const isServersBot = ({ name, bot }: Named): boolean => Boolean(bot) && /^(Bot \d+|Ghost)$/.test(name);

/** The names that the server gives are in English, and this puts them in the page's language. */
export function shownName(racer: Named): string {
  const { name, removed } = racer;
  if (isServersBot(racer)) return name === 'Ghost' ? msg('Ghost') : name.replace('Bot', msg('Bot'));
  if (name === ERASED_NAME) return msg('Someone');
  return removed && name === REMOVED_NAME ? msg('Removed') : name;
}

/** A record has a seed, a racer or a person has an id, and the server's bots have only their names. */
function faceOf({ face: seed, personId, id, bot, name }: Named): TemplateResult | typeof nothing {
  const source = seed ?? personId ?? id ?? (bot ? name : null);
  return source === null ? nothing : face(source);
}

/** A name that is too long is cut short before its number, which is all that tells namesakes apart. */
function keepingNumber(name: string): TemplateResult | string {
  const stem = unnumberedName(name);
  return stem === name
    ? name
    : html`<span class="numbered"><span>${stem}</span>${name.slice(stem.length)}</span>`;
}

/**
 * A face and a name, kept apart from the text around them. `--face-size` sizes the face. Every bot and ghost has a
 * badge, which no name can imitate.
 */
export function playerName(racer: Named): TemplateResult {
  const { bot, ghost } = racer;
  const name = shownName(racer);
  // The server's own names would only repeat the badge, so they go inside it.
  const isBadge = isServersBot(racer);
  const badge =
    bot && !isBadge ? html`<span class="badge machine">${ghost ? msg('ghost') : msg('bot')}</span>` : nothing;
  return html`<span class="player"
    >${faceOf(racer)}<bdi class=${isBadge ? 'badge machine' : ''} title=${name}>${keepingNumber(name)}</bdi>
    ${badge}</span
  >`;
}
