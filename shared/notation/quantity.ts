import { CodedError } from '../coded-error.js';
import { MAX_DISKS } from '../rules/position.js';

export const YEAR_SECONDS = 365.25 * 86_400;

const TIME_UNITS: readonly (readonly [name: string, seconds: number])[] = [
  ['trillion years', 1e12 * YEAR_SECONDS],
  ['billion years', 1e9 * YEAR_SECONDS],
  ['million years', 1e6 * YEAR_SECONDS],
  ['years', YEAR_SECONDS],
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
];

/** Reads a whole number of any size, with or without separators between its thousands. Null if it is none. */
export function parseCount(text: string): bigint | null {
  return /^(\d+|\d{1,3}([\s,._']\d{3})+)$/.test(text.trim()) ? BigInt(text.replace(/\D/g, '')) : null;
}

/** `1,048,575`. Loading `Intl` for this would be a tenth of the time that a 25-disk solve takes. */
export function makeCount(count: bigint | number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 move`, `1,023 moves` */
export function makeCountOf(count: bigint | number, noun: string): string {
  return `${makeCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}

export function parseDisks(text: string): number {
  const disks = Number(parseCount(text));
  if (disks >= 1 && disks <= MAX_DISKS) return disks;
  throw new CodedError('bad_disks', `The number of disks is from 1 to ${MAX_DISKS}, not "${text}".`);
}

/** A rough length of time in the largest unit of which it has two: `90 seconds`, `585 billion years`. */
export function makeDuration(seconds: number): string {
  const [name, size] = TIME_UNITS.find(([, size]) => seconds >= 2 * size) ?? ['seconds', 1];
  const amount = Math.round(seconds / size);
  return amount <= 1 ? 'a second' : `${makeCount(amount)} ${name}`;
}
