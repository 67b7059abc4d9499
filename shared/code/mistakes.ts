// The usual mistakes. Each is named only where the run itself proves it, most often because undoing it solves the puzzle.
import { findSourceCode } from '../checker/source-code.js';
import { pegLetter } from '../notation/position.js';
import { Board } from '../rules/board.js';
import { fewestMoves } from '../rules/distance.js';
import { moveOf, reverseOf, sourceOf, targetOf, type Move, type Peg } from '../rules/move.js';
import { tower, towerPeg } from '../rules/position.js';
import { towerPuzzle, type Puzzle } from '../rules/puzzle.js';
import { RULES } from '../rules/rule-sets.js';
import { entryCall, makeCall, stackOf } from './calls.js';
import { parseOutcomeMoves } from './judge.js';
import { readOutput } from './printed.js';
import type { EntryId } from './tasks.js';
import type { Program, Trace, TracedCall } from './trace.js';
import type { Trial } from './trial.js';

/** The smallest case that fails is short, and trying every repair of a long one is slow. */
const MOST_MOVES_REPAIRED = 64;
const RUNAWAY_CALLS_SHOWN = 3;
/** What a program that was written for Node.js meets, in the words of any browser. */
const NO_NODE = /^ReferenceError: (?:Can't find variable: )?(require|process|module|exports)\b/;
/** A peg's letter that was taken for a variable, in the words of Python or any browser. */
const BARE_PEG = /^(?:NameError: name '|ReferenceError: (?:Can't find variable: )?)([A-D])\b/;

export type Mistake =
  | { kind: 'no_base_case' | 'never_smaller'; calls: TracedCall[] }
  | { kind: 'swapped_pegs'; call: TracedCall; pegs: [Peg, Peg] }
  | { kind: 'reversed_move'; line: number }
  | { kind: 'one_wrong_move'; line: number; made: Move; right: Move }
  | { kind: 'one_too_few' | 'one_too_many'; disks: number }
  | { kind: 'same_work_twice'; call: TracedCall }
  | { kind: 'same_output'; disks: [number, number]; solves: number | null }
  | { kind: 'fixed_pegs' | 'own_move' | 'printed_moves' | 'returned_moves' | 'never_called' }
  | { kind: 'needs_node'; name: string }
  | { kind: 'bare_peg'; letter: string }
  | { kind: 'other_language' }
  | { kind: 'moves_not_printed' }
  | { kind: 'printed_number' | 'rounded' | 'caret' | 'shifted' };

/** `larger` is a second trial. It shows a pattern where the failed one is too small to, and may be that one itself. */
export function mistakeIn(task: EntryId, program: Program, failed: Trial, larger: Trial): Mistake | null {
  const { stop } = failed.trace;
  if (stop?.reason === 'depth') return runaway(failed.trace);
  const name = NO_NODE.exec(stop?.message ?? '')?.[1];
  if (name) return { kind: 'needs_node', name };
  const letter = BARE_PEG.exec(stop?.message ?? '')?.[1];
  if (letter) return { kind: 'bare_peg', letter };
  if (stop?.reason === 'syntax') {
    const language = findSourceCode(program.source)?.language;
    return language && language !== program.language ? { kind: 'other_language' } : null;
  }
  if (task === 'printed') return mistakeInOutput(failed, larger);
  if (task === 'count') return mistakeInCount(program, failed, larger);
  const verdict = failed.failure?.verdict;
  if (stop || (verdict !== 'illegal' && verdict !== 'unfinished')) return null;
  return unmadeMoves(failed, larger) ?? wrongHeight(failed, larger) ?? repair(failed);
}

function runaway({ calls, stop }: Trace): Mistake | null {
  const stack = stackOf(calls, stop!.call).map((index) => calls[index]!);
  // The innermost call may be of a helper that happened to be running.
  const endless = stack.filter(({ name }) => name === stack[stack.length >> 1]!.name);
  const sizes = endless.map(({ args }) => Number(args[0]?.replace(/n$/, '')));
  const [before = NaN, last = NaN] = sizes.slice(-2);
  const shown = (from: number): TracedCall[] => endless.slice(from, from + RUNAWAY_CALLS_SHOWN);
  if (last < before && last < 0) return { kind: 'no_base_case', calls: shown(0) };
  const stuckAt = sizes.findIndex((_, from) => sizes.slice(from).every((size) => size === last));
  return last === before ? { kind: 'never_smaller', calls: shown(stuckAt) } : null;
}

/** How many lines of the output name two pegs and no more. */
function printedMoves({ output }: Trace): number {
  return output.split('\n').filter((line) => new Set(line.match(/\b[A-D]\b/g)).size === 2).length;
}

function unmadeMoves(failed: Trial, larger: Trial): Mistake | null {
  const { trace } = larger;
  if (failed.outcome.moves !== '' || larger.outcome.moves !== '') {
    const lacksJustThose = ({ puzzle, outcome, trace }: Trial): boolean =>
      printedMoves(trace) > 0 && printedMoves(trace) + outcome.moves.length / 2 === fewestMoves(puzzle);
    return lacksJustThose(failed) && lacksJustThose(larger) ? { kind: 'printed_moves' } : null;
  }
  if (trace.calls.some(({ name }) => name === 'move')) return { kind: 'own_move' };
  if (printedMoves(trace) > 0) return { kind: 'printed_moves' };
  return Array.isArray(trace.returned) && trace.returned.length > 0 ? { kind: 'returned_moves' } : null;
}

function solves({ rules, start, goal }: Puzzle, moves: readonly Move[]): boolean {
  const board = new Board(start, rules);
  return moves.every((move) => board.play(move) === null) && board.isAt(goal);
}

/** Whether a trial's moves carry a tower of `more` disks more than its own to the goal. */
function movesTower({ puzzle, outcome, trace }: Trial, more: number): boolean {
  const [disks, from] = [puzzle.start.length + more, towerPeg(puzzle.start)];
  if (from === null || trace.stop) return false;
  const other = { ...puzzle, start: tower(disks, from), goal: tower(disks, puzzle.goal[0]) };
  return disks === 0 ? outcome.moves === '' : solves(other, parseOutcomeMoves(outcome.moves));
}

function wrongHeight(failed: Trial, larger: Trial): Mistake | null {
  const disks = larger.puzzle.start.length;
  const isOffBy = (more: number): boolean => movesTower(failed, more) && movesTower(larger, more);
  // A move from A to C is where many a wrong solve of two disks begins.
  if (disks > 2 && isOffBy(-1)) return { kind: 'one_too_few', disks };
  return isOffBy(1) ? { kind: 'one_too_many', disks } : null;
}

/** The one small change that would make the moves a solve. */
function repair({ puzzle, outcome, trace, call: entry }: Trial): Mistake | null {
  const moves = parseOutcomeMoves(outcome.moves);
  if (towerPeg(puzzle.start) && entry && solves(towerPuzzle(puzzle.rules, puzzle.start.length), moves))
    return { kind: 'fixed_pegs' };
  if (moves.length > MOST_MOVES_REPAIRED) return null;
  const first = trace.movesBeforeCall;
  const lines = moves.map((_, at) => trace.moves[first + at]!.line);
  const solvesWith = (change: (move: Move, at: number) => Move): boolean => solves(puzzle, moves.map(change));
  const { pegs, moves: allowed } = RULES[puzzle.rules];

  const calls = trace.calls.filter(
    ({ line, startsAt, endsAt }) => line && first <= startsAt && startsAt < endsAt,
  );
  for (const call of calls) {
    const given = pegs.filter((peg) => call.args.some((text) => text.slice(1, -1) === pegLetter(peg)));
    const isIn = (at: number): boolean => call.startsAt <= first + at && first + at < call.endsAt;
    for (const pair of pairsOf(given))
      if (solvesWith((move, at) => (isIn(at) ? swapped(move, pair) : move)))
        return { kind: 'swapped_pegs', call, pegs: pair };
  }
  for (const line of new Set(lines))
    if (line && solvesWith((move, at) => (lines[at] === line ? reverseOf(move) : move)))
      return { kind: 'reversed_move', line };
  // Any lone move can be repaired, which says nothing.
  if (moves.length === 1) return null;
  for (const [wrong, line] of lines.entries()) {
    const right = allowed.find((other) => solvesWith((move, at) => (at === wrong ? other : move)));
    if (line && right !== undefined) return { kind: 'one_wrong_move', line, made: moves[wrong]!, right };
  }
  return null;
}

function pairsOf(pegs: Peg[]): [Peg, Peg][] {
  return pegs.flatMap((one, at) => pegs.slice(at + 1).map((other): [Peg, Peg] => [one, other]));
}

function swapped(move: Move, [one, other]: [Peg, Peg]): Move {
  const swap = (peg: Peg): Peg => (peg === one ? other : peg === other ? one : peg);
  return moveOf(swap(sourceOf(move)), swap(targetOf(move)));
}

function mistakeInCount({ language, source }: Program, failed: Trial, larger: Trial): Mistake | null {
  const { failure, trace, outcome } = failed;
  if (trace.stop?.reason === 'steps' || trace.stop?.reason === 'time') return repeatedWork(trace);
  if (failure?.verdict !== 'wrong_number') return null;
  const { minimum } = failure;
  const returns = (formula: (n: number) => number): boolean =>
    [failed, larger].every(({ puzzle, trace }) => Number(trace.returned) === formula(puzzle.start.length));
  if (trace.returned === null)
    return trace.output.match(/\d+/g)?.includes(String(minimum)) ? { kind: 'printed_number' } : null;
  if (outcome.returned !== null && Number(outcome.returned) === Number(minimum)) return { kind: 'rounded' };
  if (source.includes('^') && (returns((n) => 2 ^ (n - 1)) || returns((n) => (2 ^ n) - 1)))
    return { kind: 'caret' };
  if (language === 'javascript' && source.includes('<<') && returns((n) => (1 << n) - 1))
    return { kind: 'shifted' };
  const disks = larger.puzzle.start.length;
  if (returns((n) => 2 ** (n - 1) - 1)) return { kind: 'one_too_few', disks };
  return returns((n) => 2 ** (n + 1) - 1) ? { kind: 'one_too_many', disks } : null;
}

/** A function that calls itself twice over with the same arguments. */
function repeatedWork(trace: Trace): Mistake | null {
  const seen = new Set<string>();
  const call = trace.calls.slice(entryCall(trace) ?? 0).find((one) => {
    const key = `${one.parent ?? ''} ${makeCall(one)}`;
    return (
      one.parent !== null && trace.calls[one.parent]!.name === one.name && seen.size === seen.add(key).size
    );
  });
  return call ? { kind: 'same_work_twice', call } : null;
}

function mistakeInOutput(failed: Trial, larger: Trial): Mistake | null {
  const { output, calls, moves, stop } = failed.trace;
  if (stop) return null;
  if (moves.length > 0 && output.trim() === '') return { kind: 'moves_not_printed' };
  if (output.trim() === '') return calls.length === 0 ? { kind: 'never_called' } : null;
  const disks: [number, number] = [failed.puzzle.start.length, larger.puzzle.start.length];
  if (disks[0] !== disks[1] && output === larger.trace.output) {
    const read = readOutput(output, {});
    const solves = read instanceof Error || !('endsOn' in read.judgement) ? null : read.judgement.disks;
    return { kind: 'same_output', disks, solves };
  }
  return wrongHeight(failed, larger);
}
