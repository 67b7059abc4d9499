// What a player has achieved apart from their solves. Any two copies merge to the better of each part, in any order.
import { mergePrograms, type SavedProgram } from './program.js';

export interface Pass {
  source: string;
  passedAtMs: number;
}

export interface Progress {
  /** The highest bot of the ladder that has been reached. */
  rung: number;
  /** The most stars won in each of Learn's lessons. */
  stars: Record<string, number>;
  /** The latest program to pass, by `programKey`. */
  passes: Record<string, Pass>;
  /** What is in the editor, by `programKey`. */
  programs: Record<string, SavedProgram>;
  /** The latest two days on which each mistake was got right, newest first. */
  mended: Record<string, string[]>;
}

export const NO_PROGRESS: Progress = { rung: 0, stars: {}, passes: {}, programs: {}, mended: {} };

export const MAX_PROGRAM_CHARACTERS = 20_000;
/** All of one player's progress, as JSON. */
export const MAX_PROGRESS_BYTES = 1_000_000;
const REMEMBERED_MISTAKES = 1000;

export function programKey(task: string, language: string): string {
  return `${task}/${language}`;
}

export function parseProgramKey(key: string): { task: string; language: string } {
  const [task = '', language = ''] = key.split('/');
  return { task, language };
}

/** The tasks that have been passed, in any language. */
export function passedTasks({ passes }: Progress): Set<string> {
  return new Set(Object.keys(passes).map((key) => parseProgramKey(key).task));
}

export function hasProgress({ rung, ...records }: Progress): boolean {
  return rung > 0 || Object.values(records).some((record) => Object.keys(record).length > 0);
}

export function mergeProgress(one: Progress, other: Progress): Progress {
  const mended = Object.entries(mergeEach(one.mended, other.mended, latestTwoDays));
  mended.sort(([a, [aDay]], [b, [bDay]]) => (`${aDay} ${a}` > `${bDay} ${b}` ? -1 : 1));
  return {
    rung: Math.max(one.rung, other.rung),
    stars: mergeEach(one.stars, other.stars, Math.max),
    passes: mergeEach(one.passes, other.passes, laterPass),
    programs: mergeEach(one.programs, other.programs, mergePrograms),
    mended: Object.fromEntries(mended.slice(0, REMEMBERED_MISTAKES)),
  };
}

function mergeEach<Value>(
  one: Record<string, Value>,
  other: Record<string, Value>,
  merge: (one: Value, other: Value) => Value,
): Record<string, Value> {
  const merged = new Map(Object.entries(one));
  for (const [key, value] of Object.entries(other)) merged.set(key, merge(merged.get(key) ?? value, value));
  return Object.fromEntries(merged);
}

function laterPass(one: Pass, other: Pass): Pass {
  if (one.passedAtMs === other.passedAtMs) return one.source > other.source ? one : other;
  return one.passedAtMs > other.passedAtMs ? one : other;
}

function latestTwoDays(one: string[], other: string[]): string[] {
  return [...new Set([...one, ...other])].sort().reverse().slice(0, 2);
}
