import { makeCountOf } from '../../../shared/notation/quantity.js';
import type { RecordedSeat } from '../../../shared/records/answers.js';
import type { Category } from '../../../shared/records/category.js';
import { formatTime } from '../../locales/format.js';

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const instants = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const formatDate = (atMs: number): string => dates.format(atMs);
export const formatInstant = (atMs: number): string => instants.format(atMs);
export const formatDay = (day: string): string => days.format(Date.parse(day));

export function timeOrDash(timeMs: number | null): string {
  return timeMs === null ? '–' : formatTime(timeMs);
}

export function nameOfCategory({ puzzle, disks, day }: Category): string {
  if (day !== null) return 'Daily scramble';
  return puzzle === 'tower' ? makeCountOf(disks, 'disk') : `${disks}-disk scramble`;
}

export function nameOfSeat({ name }: Pick<RecordedSeat, 'name'>): string {
  return name ?? 'Someone';
}

export function leaderboardPath({ disks, day }: Category): string {
  return day === null ? `leaderboards?disks=${disks}` : `daily?day=${day}`;
}
