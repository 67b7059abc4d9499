import { MAX_RANKED_PACE, MIN_RANKED_DISKS } from '../protocol/limits.js';
import type { PlainRace, PlainRacer } from '../race/plain.js';

/** Every reason for which a solve is on no leaderboard. */
export const UNRANKED = {
  bot: 'A bot played it.',
  interrupted: 'The server restarted during the race.',
  hinted: 'It took a hint.',
  rehearsed: 'The scramble was known beforehand.',
  unfinished: 'It was not finished.',
  too_fast: `It averaged more than ${MAX_RANKED_PACE} moves a second.`,
  scramble: 'Of the scrambles, only the daily one has a leaderboard.',
  few_disks: `Leaderboards start at ${MIN_RANKED_DISKS} disks.`,
} as const;

export type Unranked = keyof typeof UNRANKED;

/** The finish by the server's clock alone. A client can farm the lag credit, so no record includes it. */
export function plainTimeOf({
  timeMs,
  lagCreditMs,
}: Pick<PlainRacer, 'timeMs' | 'lagCreditMs'>): number | null {
  return timeMs === null ? null : timeMs + lagCreditMs;
}

export function whyUnranked(racer: PlainRacer, race: PlainRace, day: string | null): Unranked | null {
  const timeMs = plainTimeOf(racer);
  if (racer.bot) return 'bot';
  if (race.interrupted) return 'interrupted';
  if (racer.hinted) return 'hinted';
  if (race.puzzle === 'scramble' && race.racers.some(({ ghost }) => ghost)) return 'rehearsed';
  if (timeMs === null) return 'unfinished';
  if (racer.moves * 1000 > MAX_RANKED_PACE * timeMs) return 'too_fast';
  if (race.puzzle === 'scramble' && day === null) return 'scramble';
  return race.start.length < MIN_RANKED_DISKS ? 'few_disks' : null;
}

/** Whether an attempt counts towards the player's own bests and averages, ranked or not. */
export function isFair(unranked: Unranked | null): boolean {
  return unranked === null || ['unfinished', 'scramble', 'few_disks'].includes(unranked);
}
