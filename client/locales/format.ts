/** `7.250` or `1:07.250`, cut to `decimals` and never rounded up, as a stopwatch does. */
export function formatTime(ms: number, decimals = 3): string {
  const whole = Math.floor(Math.max(0, ms));
  const minutes = Math.floor(whole / 60_000);
  const seconds = String(Math.floor(whole / 1000) % 60);
  const fraction = decimals > 0 ? `.${String(1000 + (whole % 1000)).slice(1, 1 + decimals)}` : '';
  return (minutes > 0 ? `${minutes}:${seconds.padStart(2, '0')}` : seconds) + fraction;
}

const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function formatPlace(place: number | null): string {
  return place === null ? '–' : `${place}${SUFFIXES[ordinalRules.select(place)] ?? 'th'}`;
}

/** Moves a second. */
export function formatPace(moves: number, timeMs: number): string {
  return timeMs > 0 ? ((moves * 1000) / timeMs).toFixed(2) : '–';
}

/** `2 minutes` or `90 seconds`, and when short, `2 min` or `90 sec`. */
export function formatTimeLimit(ms: number, unitDisplay: 'long' | 'short' = 'long'): string {
  const [unit, amount] = ms % 60_000 === 0 ? ['minute', ms / 60_000] : ['second', ms / 1000];
  return amount.toLocaleString('en', { style: 'unit', unit, unitDisplay });
}
