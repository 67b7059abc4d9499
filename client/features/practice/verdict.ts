// What the finish says about a solve.
import { msg, str } from '@lit/localize';
import { LADDER } from '../../../shared/race/ladder.js';
import { formatTime } from '../../locales/format.js';
import { formatDay } from '../records/wording.js';
import { formatSeconds } from './gap.js';
import type { Finish } from './record-solve.js';

export function describeStanding({ game, unranked, isBest }: Finish): string {
  const date = game.setup.day && formatDay(game.setup.day);
  if (date) return msg(str`The daily of ${date} is over, so it sets no best.`);
  if (unranked === 'hinted') return msg('With a hint, so it sets no best.');
  if (unranked === 'rehearsed') return msg('The puzzle was known beforehand, so it sets no best.');
  if (unranked === 'too_fast') return msg('Faster than hands can play, so it sets no best.');
  if (!game.best) return msg('Your first time here. Now beat it.');
  const best = formatTime(game.best.timeMs);
  return isBest ? msg(str`Your best was ${best}.`) : msg(str`Your best is ${best}.`);
}

/** Null where the standing has said it all. */
export function describeDuel({ game: { rival }, timeMs, rivalMs, climbed }: Finish): string | null {
  if (!rival || rivalMs === null || rival.kind === 'best') return null;
  const gap = formatSeconds(Math.abs(timeMs - rivalMs));
  if (timeMs === rivalMs) return msg('A dead heat.');
  if (rival.kind !== 'ladder')
    return timeMs < rivalMs ? msg(str`You beat the bot by ${gap}.`) : msg(str`The bot won by ${gap}.`);
  const [name, next] = [LADDER[rival.rung]!.name, LADDER[rival.rung + 1]?.name];
  if (timeMs > rivalMs) return msg(str`${name} won by ${gap}.`);
  if (!climbed) return msg(str`You beat ${name} by ${gap}.`);
  return next
    ? msg(str`You beat ${name} by ${gap}. Next is ${next}.`)
    : msg(str`You beat ${name} by ${gap}. That is the top of the ladder.`);
}
