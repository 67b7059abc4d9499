// The course: what each task asks of a program, and the cases that it is tried on.
import { pegLetter } from '../notation/position.js';
import { drawPuzzle } from '../rules/draw.js';
import type { Peg } from '../rules/move.js';
import { MAX_DISKS, tower, type Position } from '../rules/position.js';
import { towerPuzzle, type Puzzle } from '../rules/puzzle.js';
import { RULES, type RulesName } from '../rules/rule-sets.js';
import type { TaskId } from './task-ids.js';
import type { ProgramLanguage } from './trace.js';

export * from './task-ids.js';

export const PROGRAM_LANGUAGES = ['python', 'javascript'] as const satisfies ProgramLanguage[];

/** The most moves in one case. A tower of 8 that visits every position takes 6,560. */
export const MAX_CASE_MOVES = 10_000;

export type Argument = number | string | string[];

/** One run of a program. */
export interface Case {
  readonly puzzle: Puzzle;
  /** Null where the program itself is the answer, and nothing in it is called. */
  readonly call: { readonly name: string; readonly args: Argument[] } | null;
}

export function disksIn({ puzzle }: Case): number {
  return puzzle.start.length;
}

/** Gives a whole number below `count`. */
type Draw = (count: number) => number;

export interface Task {
  /** Moves that reach the goal, the fewest that do, or just how many those are. */
  readonly answer: 'moves' | 'fewest_moves' | 'number';
  /** How it has to be written. That shows in a run's calls, which only the browser sees. */
  readonly method: 'function' | 'recursion' | 'no_recursion' | null;
  /** The function that is called, with its arguments for a puzzle. */
  readonly entry: { readonly name: string; args(puzzle: Puzzle): Argument[] } | null;
  /** From the smallest. */
  puzzles(pick: Draw): Puzzle[];
}

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);
const towers = (rules: RulesName, sizes: number[]): Puzzle[] => sizes.map((n) => towerPuzzle(rules, n));
const scattered = (start: Position): Puzzle => ({ ...towerPuzzle('classic', start.length), start });

function towerBetween(rules: RulesName, disks: number, from: Peg, to: Peg): Puzzle {
  return { rules, start: tower(disks, from), goal: tower(disks, to) };
}

/** A tower that starts elsewhere than on A, which a function can move only by heeding its arguments. */
function drawTower(rules: RulesName, disks: number, pick: Draw): Puzzle {
  const { length } = RULES[rules].pegs;
  const from = 1 + pick(length - 1);
  return towerBetween(rules, disks, from as Peg, ((from + 1 + pick(length - 1)) % length) as Peg);
}

/** The number of disks, the source, the target, and then each spare peg. */
function towerArguments({ rules, start, goal }: Puzzle): Argument[] {
  const ends = [start[0]!, goal[0]!];
  const spares = RULES[rules].pegs.filter((peg) => !ends.includes(peg));
  return [start.length, ...[...ends, ...spares].map(pegLetter)];
}

export const TASKS: Record<TaskId, Task> = {
  'two-disks': { answer: 'moves', method: null, entry: null, puzzles: () => towers('classic', [2]) },
  'three-disks': { answer: 'moves', method: 'function', entry: null, puzzles: () => towers('classic', [3]) },
  recursion: {
    answer: 'moves',
    method: 'recursion',
    entry: { name: 'hanoi', args: towerArguments },
    puzzles: (pick) => [...towers('classic', upTo(6)), drawTower('classic', 7, pick)],
  },
  count: {
    answer: 'number',
    method: null,
    entry: { name: 'minimum', args: ({ start }) => [start.length] },
    puzzles: (pick) => towers('classic', [...upTo(5), 6 + pick(7), 33 + pick(20), MAX_DISKS]),
  },
  loop: {
    answer: 'moves',
    method: 'no_recursion',
    entry: { name: 'hanoi', args: ({ start }) => [start.length] },
    puzzles: (pick) => towers('classic', [...upTo(6), 7 + pick(2)]),
  },
  'any-position': {
    answer: 'moves',
    method: null,
    entry: { name: 'gather', args: ({ start }) => [start.map(pegLetter)] },
    puzzles: (pick) => [
      ...([[0], [1], [2], [0, 2], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1, 2]] as const).map(scattered),
      ...[3, 4, 5, 6].map((disks) => drawPuzzle({ rules: 'classic', puzzle: 'scramble', disks }, pick)),
    ],
  },
  neighbours: {
    answer: 'moves',
    method: null,
    entry: { name: 'hanoi', args: (puzzle) => towerArguments(puzzle).slice(0, 3) },
    puzzles: (pick) => [...towers('neighbours', upTo(4)), towerBetween('neighbours', 4 + pick(2), 2, 0)],
  },
  'four-pegs': {
    answer: 'fewest_moves',
    method: null,
    entry: { name: 'hanoi', args: towerArguments },
    // Setting half of the disks aside is as good as the best until there are nine.
    puzzles: (pick) => [...towers('four-pegs', upTo(9)), drawTower('four-pegs', 9, pick)],
  },
};

/** How a task's program is set to work on a puzzle. */
export function caseFor(task: TaskId, puzzle: Puzzle): Case {
  const { entry } = TASKS[task];
  return { puzzle, call: entry && { name: entry.name, args: entry.args(puzzle) } };
}

/** A task's cases, from the smallest. The same whole number as `seed` always draws the same ones. */
export function casesOf(task: TaskId, seed = 0): Case[] {
  let state = seed;
  // A linear congruential generator, of which only the high bits are worth using.
  const pick: Draw = (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
  // Seeds that are close take a few turns to part.
  upTo(3).forEach(pick);
  return TASKS[task].puzzles(pick).map((puzzle) => caseFor(task, puzzle));
}
