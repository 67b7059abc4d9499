import type { PuzzleChoice } from '../rules/puzzle.js';

/** From Sunday. Each takes about 15 to 70 moves. */
const WEEK: Omit<PuzzleChoice, 'blindfold'>[] = [
  { rules: 'clockwise', puzzle: 'picture', disks: 4 },
  { rules: 'classic', puzzle: 'picture', disks: 5 },
  { rules: 'four-pegs', puzzle: 'scramble', disks: 7 },
  { rules: 'clockwise', puzzle: 'scramble', disks: 4 },
  { rules: 'neighbours', puzzle: 'scramble', disks: 4 },
  { rules: 'classic', puzzle: 'scramble', disks: 6 },
  { rules: 'four-pegs', puzzle: 'picture', disks: 6 },
];

/** The kind of puzzle that is drawn for a UTC day. */
export function dailyChoice(day: string): PuzzleChoice {
  return { ...WEEK[new Date(day).getUTCDay()]!, blindfold: false };
}
