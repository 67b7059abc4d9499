import { MAX_ROOM_DISKS, MIN_RANKED_DISKS } from '../protocol/limits.js';
import type { Settings } from '../race/state.js';

/** What makes two times comparable. */
export interface Category extends Pick<Settings, 'disks' | 'puzzle'> {
  /** The UTC day of a daily scramble, which is compared only with that day's others. */
  day: string | null;
}

const DISK_COUNTS = Array.from({ length: MAX_ROOM_DISKS }, (_, index) => index + 1);

export const RANKED_DISK_COUNTS = DISK_COUNTS.filter((disks) => disks >= MIN_RANKED_DISKS);

/** Every category but the days. */
export const STANDING_CATEGORIES: Category[] = (['tower', 'scramble'] as const).flatMap((puzzle) =>
  DISK_COUNTS.map((disks) => ({ puzzle, disks, day: null })),
);

/** `tower-5`, `scramble-5` or `daily-2027-01-31` */
export function makeCategory({ puzzle, disks, day }: Category): string {
  return day === null ? `${puzzle}-${disks}` : `daily-${day}`;
}
