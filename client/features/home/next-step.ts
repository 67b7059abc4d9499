import type { Today } from '../../../shared/api/story.js';
import type { Progress } from '../../../shared/progress/progress.js';

export type NextStep =
  | { kind: 'room'; code: string }
  | ({ kind: 'homework' } & NonNullable<Today['homework']>)
  | { kind: 'lesson'; index: number }
  | { kind: 'mistakes' }
  | { kind: 'bot'; rung: number };

export interface Standing extends Pick<Progress, 'rung' | 'mended'> {
  /** Null when the server cannot be asked, which leaves only the steps that need none. */
  today: Pick<Today, 'day' | 'roomCode' | 'homework' | 'hasMistakesDue'> | null;
  /** For each lesson, in order. */
  stars: number[];
  /** They have solved a puzzle. */
  knowsRules: boolean;
}

/** Whoever has beaten this many bots has outgrown the lessons, finished or not. */
const RUNG_PAST_LESSONS = 3;

/** First what others are waiting for, then what the player has begun, and otherwise the ladder. */
export function chooseNextStep({ today, stars, rung, mended, knowsRules }: Standing): NextStep {
  if (today?.roomCode) return { kind: 'room', code: today.roomCode };
  if (today?.homework) return { kind: 'homework', ...today.homework };
  const index = stars.indexOf(0);
  const isLearning = index >= 0 && (!knowsRules || stars.some((won) => won > 0)) && rung < RUNG_PAST_LESSONS;
  if (isLearning) return { kind: 'lesson', index };
  // Most players always have mistakes, so one go at them a day makes way for the ladder.
  const hasMended = Object.values(mended).some(([latest]) => latest === today?.day);
  return today?.hasMistakesDue && !hasMended ? { kind: 'mistakes' } : { kind: 'bot', rung };
}
