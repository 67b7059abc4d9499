// Numbers as the page's language writes them. That language does not change while a page is open.
import { msg, str } from '@lit/localize';
import { locale } from './locale.js';

let ordinalRules: Intl.PluralRules | undefined;

/** The sign is a message, as the first use of `Intl.NumberFormat` would hold up every game's first screen. */
function decimals(digits: string): string {
  return digits && msg('.', { desc: 'The decimal sign' }) + digits;
}

/** `7.250` or `1:07.250`, cut to `places` and never rounded up, as a stopwatch does. */
export function formatTime(ms: number, places = 3): string {
  const whole = Math.floor(Math.max(0, ms));
  const minutes = Math.floor(whole / 60_000);
  const seconds = String(Math.floor(whole / 1000) % 60);
  const fraction = decimals(String(1000 + (whole % 1000)).slice(1, 1 + places));
  return (minutes > 0 ? `${minutes}:${seconds.padStart(2, '0')}` : seconds) + fraction;
}

export function timeOrDash(ms?: number | null): string {
  return typeof ms === 'number' ? formatTime(ms) : '–';
}

export function formatPlace(place: number | null): string {
  if (place === null) return '–';
  ordinalRules ??= new Intl.PluralRules(locale(), { type: 'ordinal' });
  switch (ordinalRules.select(place)) {
    case 'one':
      return msg(str`${place}st`, { desc: 'A place, in the ordinal form "one": 1er' });
    case 'two':
      return msg(str`${place}nd`, { desc: 'A place, in the ordinal form "two"' });
    case 'few':
      return msg(str`${place}rd`, { desc: 'A place, in the ordinal form "few"' });
    default:
      return msg(str`${place}th`, { desc: 'Any other place: 2e, 1.º, 1.' });
  }
}

export function formatNumber(value: number | bigint, options?: Intl.NumberFormatOptions): string {
  return new Intl.NumberFormat(locale(), options).format(value);
}

/** Moves a second. */
export function formatPace(moves: number, timeMs: number): string {
  return timeMs > 0
    ? ((moves * 1000) / timeMs).toFixed(2).replace(/\.(\d+)/, (_, digits: string) => decimals(digits))
    : '–';
}

/** `2 minutes` or `90 seconds`, and when short, `2 min` or `90 sec`. */
export function formatTimeLimit(ms: number, unitDisplay: 'long' | 'short' = 'long'): string {
  const [unit, amount] = ms % 60_000 === 0 ? ['minute', ms / 60_000] : ['second', ms / 1000];
  return formatNumber(amount, { style: 'unit', unit, unitDisplay });
}
