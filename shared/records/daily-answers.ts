// What the daily's HTTP routes answer.
import type { PlainPuzzle, PuzzleChoice } from '../rules/puzzle.js';
import type { Attempt } from './answers.js';

/** Today's daily, as it stands for the caller. It never holds the puzzle before their try. */
export interface Daily extends PuzzleChoice {
  day: string;
  nextInMs: number;
  /** The caller has taken today's try. */
  tried: boolean;
  /** The room of that try, while it is open. */
  code: string | null;
  attempt: Attempt | null;
  /** Dailies solved on days in a row, up to today or, while today's can still be solved, yesterday. */
  streak: number;
  /** The percentage of today's other players who were slower. Null without a ranked time, or with nobody else. */
  fasterThan: number | null;
}

/** The puzzle of a day that is over. */
export interface PastDaily extends PlainPuzzle, Pick<PuzzleChoice, 'puzzle' | 'disks'> {}
