// One run of a program on one case: what it did, and the first thing that was wrong with that.
import type { Judgement } from '../checker/index.js';
import { moveOf, type Move, type Peg } from '../rules/move.js';
import { RULES } from '../rules/rule-sets.js';
import { entryCall, firstRecursiveCall } from './calls.js';
import { judgeCase, makeOutcomeMoves, type Outcome, type Ruling } from './judge.js';
import { MAX_CASE_MOVES, TASKS, type Case, type TaskId } from './tasks.js';
import type { Job, Stop, Trace, Value } from './trace.js';

/** By now any recursion has gone deep enough to show, whatever its base case. */
const DISKS_THAT_SHOW_RECURSION = 6;
const MOVES_OF_TWO_DISKS = 3;

export type Failure =
  | Exclude<Ruling, { verdict: 'passed' }>
  | { verdict: 'stopped'; stop: Stop }
  | { verdict: 'not_a_peg'; value: Value }
  | { verdict: 'no_function_of_two' | 'no_recursion' }
  | { verdict: 'recursion'; call: number }
  // The checker's, for a program that prints its moves.
  | { verdict: 'misprinted'; judgement: Judgement }
  | { verdict: 'no_verdict'; error: Error };

export interface Trial extends Case {
  readonly trace: Trace;
  /** The legal moves, from the task's call up to any that is wrong. */
  readonly moves: Move[];
  readonly outcome: Outcome;
  readonly failure: Failure | null;
}

/** A program that asks for the number of disks is told it, as many a course has taught it to. */
export function jobFor({ puzzle, call }: Case): Job {
  return { ...(call && { call }), input: [String(puzzle.start.length)], maxMoves: MAX_CASE_MOVES };
}

/** The digits of a whole number, in whichever type it came. */
function digitsOf(value: Value): string | null {
  if (typeof value === 'number') return Number.isInteger(value) ? String(BigInt(value)) : null;
  const text = typeof value === 'bigint' || typeof value === 'string' ? String(value) : '';
  return /^-?\d{1,40}$/.test(text) ? text : null;
}

/** The moves from the task's call on, up to the first that was given something other than a peg. */
export function movesIn({ puzzle }: Case, trace: Trace): { moves: Move[]; stray?: Value } {
  const pegOf = (value: Value): Peg | undefined =>
    RULES[puzzle.rules].pegs.find((peg) => typeof value === 'string' && value.toUpperCase() === 'ABCD'[peg]);
  const moves: Move[] = [];
  for (const { from, to } of trace.moves.slice(trace.movesBeforeCall)) {
    const [source, target] = [pegOf(from), pegOf(to)];
    if (source === undefined || target === undefined)
      return { moves, stray: source === undefined ? from : to };
    moves.push(moveOf(source, target));
  }
  return { moves };
}

function failureOfMethod(task: TaskId, { puzzle }: Case, trace: Trace): Failure | null {
  const { calls } = trace;
  const { method } = TASKS[task];
  if (method === 'function')
    return calls.some(({ startsAt, endsAt }) => endsAt - startsAt === MOVES_OF_TWO_DISKS)
      ? null
      : { verdict: 'no_function_of_two' };
  if (method === null) return null;
  const call = firstRecursiveCall(calls);
  if (method === 'no_recursion') return call === null ? null : { verdict: 'recursion', call };
  const wouldShow = puzzle.start.length >= DISKS_THAT_SHOW_RECURSION;
  return call === null && wouldShow ? { verdict: 'no_recursion' } : null;
}

/** Whether the program stopped before the task could call it. What it did until then was not meant for this puzzle. */
export function stoppedEarly({ call }: Case, trace: Trace): boolean {
  return call !== null && trace.stop !== null && entryCall(trace) === null;
}

export function trialOf(task: TaskId, one: Case, trace: Trace): Trial {
  const { moves, stray } = movesIn(one, stoppedEarly(one, trace) ? { ...trace, moves: [] } : trace);
  const outcome = { moves: makeOutcomeMoves(moves), returned: digitsOf(trace.returned) };
  const ruling = judgeCase(task, one, outcome);
  const trial = { ...one, trace, moves, outcome };
  // In the order in which they happen to a run.
  if (ruling.verdict === 'illegal')
    return { ...trial, moves: moves.slice(0, ruling.legalMoves), failure: ruling };
  if (ruling.verdict === 'made_moves') return { ...trial, moves: [], failure: ruling };
  if (stray !== undefined) return { ...trial, failure: { verdict: 'not_a_peg', value: stray } };
  if (trace.stop) return { ...trial, failure: { verdict: 'stopped', stop: trace.stop } };
  return { ...trial, failure: ruling.verdict === 'passed' ? failureOfMethod(task, one, trace) : ruling };
}
