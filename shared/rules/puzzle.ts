import { makePosition, parsePosition } from '../notation/position.js';
import { tower, type Position } from './position.js';
import { RULES, type RulesName } from './rule-sets.js';

/** What there is to solve. */
export interface Puzzle {
  readonly rules: RulesName;
  readonly start: Position;
  readonly goal: Position;
}

/** The same as JSON, with each position as text. */
export interface PlainPuzzle {
  rules: RulesName;
  start: string;
  goal: string;
}

/** A `tower` goes from the first peg to the last. A `scramble` has a drawn start, and a `picture` a drawn goal. */
export const PUZZLE_KINDS = ['tower', 'scramble', 'picture'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

/** What a player chooses. All puzzles of one choice are about as hard. */
export interface PuzzleChoice {
  rules: RulesName;
  puzzle: PuzzleKind;
  disks: number;
  /** The disks are hidden from the first move on. */
  blindfold: boolean;
}

/** Each picture needs a search of its own, which at this size takes a millisecond or two. */
export const MAX_PICTURE_DISKS = 7;

export function maxDisks({ rules, puzzle }: Pick<PuzzleChoice, 'rules' | 'puzzle'>): number {
  return Math.min(RULES[rules].maxDisks, puzzle === 'picture' ? MAX_PICTURE_DISKS : Infinity);
}

export function goalTower(rules: RulesName, disks: number): Position {
  return tower(disks, RULES[rules].pegs.at(-1));
}

export function towerPuzzle(rules: RulesName, disks: number): Puzzle {
  return { rules, start: tower(disks), goal: goalTower(rules, disks) };
}

export function makePlainPuzzle({ rules, start, goal }: Puzzle): PlainPuzzle {
  return { rules, start: makePosition(start), goal: makePosition(goal) };
}

export function parsePlainPuzzle({ rules, start, goal }: PlainPuzzle): Puzzle {
  return { rules, start: parsePosition(start, rules), goal: parsePosition(goal, rules) };
}
