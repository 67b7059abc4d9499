import { isTowerPuzzle } from '../../rules/shortest-way.js';
import type { Assignment } from '../assignment.js';
import type { PegName } from '../findings.js';
import { commonest, groupsOf } from './groups.js';
import type { Lexicon } from '../scanner.js';
import { GOAL_NAMES, SPARE_NAMES, START_NAMES } from '../vocabulary.js';

const KNOWN_WORDS = new Set(
  [...START_NAMES, ...SPARE_NAMES, ...GOAL_NAMES].filter(({ length }) => length > 1),
);
const WORD = /\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+/gu;
const CHARACTERS_SEARCHED = 2 ** 12;
/** Stands for a peg that a list never names. */
const UNUSED = '?';

/** The ways to scan a text: with pegs that are letters or numbers and, if it has such, with pegs that are words. */
export function lexiconsOf(sample: string, pegs: number): Lexicon[] {
  const text = sample.slice(0, CHARACTERS_SEARCHED);
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const smallAIsWord = count(/\b[BCD]\b/g) >= count(/(?<!')\b[bcd]\b/g);
  const lines = text.split('\n').map((line) => (line.match(WORD) ?? []).map((word) => word.toLowerCase()));
  const known = new Set(lines.flat().filter((word) => KNOWN_WORDS.has(word)));
  // In lines that start alike and have as many words, the few words that vary are names.
  const varying = groupsOf(lines, (words) => `${words.length} ${words.length > 3 ? words[0]! : ''}`)
    .map(
      (alike) =>
        new Set(
          alike.flatMap((words) => words.filter((word, at) => alike.some((other) => other[at] !== word))),
        ),
    )
    .find((words) => words.size === pegs && ![...words].some((word) => /^[a-z]$/.test(word)));
  const wordSets = [varying, known].filter(
    (names) => names !== undefined && names.size >= 2,
  ) as Set<string>[];
  return [new Set<string>(), ...wordSets].map((names) => ({ names, smallAIsWord, pegs }));
}

/** What a list calls its pegs, from the start to the usual goal, given its sources and targets in turn. */
export function pegNamesOf(mentions: readonly PegName[], pegs: number): PegName[] | null {
  const all = commonest(mentions);
  const names = all.slice(0, pegs);
  const usual = usualNames(names, pegs);
  if (usual !== null) return usual;
  // Names of a list's own are believed once it has used them all, or if they are known.
  const isComplete = typeof names[0] === 'number' ? all.length === pegs : names.length === pegs;
  if (!isComplete && (names.length < 2 || !names.every(isKnown))) return null;
  return (isComplete ? inSeries(names) : null) ?? byMeaning(names, mentions, pegs);
}

/**
 * Whether it is sure which peg each name means. Names in no series are placed by where a tower starts and ends,
 * which says nothing of other puzzles. And `aux1` and `aux2` are read as one name, which leaves one of four pegs unused.
 */
export function arePlaced(names: readonly PegName[], { pegs, puzzle }: Assignment): boolean {
  if (inSeries([...names])?.join() === names.join()) return true;
  return (puzzle === null || isTowerPuzzle(puzzle)) && (pegs === 3 || !names.includes(UNUSED));
}

/** A, B and C, or numbers from 0 or 1. A fourth peg among them is found later, on its line. */
function usualNames(names: PegName[], pegs: number): PegName[] | null {
  const from = (first: number): number[] => Array.from({ length: pegs }, (_, peg) => first + peg);
  if (names.every((name) => typeof name === 'number' && name <= pegs + 1))
    return from(names.includes(0) ? 0 : 1);
  const letters = names.filter((name) => /^[A-D]$/.test(String(name)));
  const areLetters = letters.length >= Math.min(names.length, 2) && named(names, START_NAMES) === undefined;
  return areLetters ? from(0x41).map((code) => String.fromCharCode(code)) : null;
}

/** X, Y and Z, or 10, 20 and 30, are in their own order. */
function inSeries(names: PegName[]): PegName[] | null {
  const rank = (name: PegName): number =>
    typeof name === 'number' ? name : name.length === 1 ? name.charCodeAt(0) : NaN;
  const sorted = names.toSorted((one, other) => rank(one) - rank(other));
  const steps = sorted.slice(1).map((name, at) => rank(name) - rank(sorted[at]!));
  const step = typeof names[0] === 'number' ? steps[0] : 1;
  return steps.every((other) => other === step) ? sorted : null;
}

/** Where the names do not say, the first source is the start and the last target is the goal. */
function byMeaning(names: PegName[], mentions: readonly PegName[], pegs: number): PegName[] {
  const open = mentions.filter((name) => names.includes(name) && !SPARE_NAMES.includes(String(name)));
  const namedGoal = named(names, GOAL_NAMES);
  const start = named(names, START_NAMES) ?? open.find((name) => name !== namedGoal) ?? UNUSED;
  const goal = namedGoal ?? open.findLast((name) => name !== start) ?? UNUSED;
  const spares = names.filter((name) => name !== start && name !== goal);
  return [start, ...Array.from({ length: pegs - 2 }, (_, at) => spares[at] ?? UNUSED), goal];
}

function isKnown(name: PegName): boolean {
  return KNOWN_WORDS.has(String(name)) || /^[SADLMR]$/.test(String(name));
}

function named(names: PegName[], role: string[]): PegName | undefined {
  return role.flatMap((word) => names.filter((name) => String(name).toLowerCase() === word))[0];
}
