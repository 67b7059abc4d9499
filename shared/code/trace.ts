// What the sandbox is asked to run, and what it saw. It knows no task and judges nothing.

export type ProgramLanguage = 'python' | 'javascript';

export interface Program {
  language: ProgramLanguage;
  source: string;
  /** Whose it is, if not the player's own. Two authors never share an interpreter, so a change costs Python a new start. */
  author?: string;
}

/**
 * A Python `int` and a JavaScript `BigInt` come out as a bigint, and a tuple as a list. What has no form here comes as the
 * text that its language shows for it.
 */
export type Value = null | boolean | number | bigint | string | Value[] | { text: string };

/** A whole number goes into Python as an `int`. */
export type Argument = null | boolean | number | string | Argument[];

export interface Job {
  /** The function to call once the source has run. With none, the source runs as a script, as `__main__`. */
  call?: { name: string; args: Argument[] };
  /** What `input()` gives, in turn. In JavaScript `prompt()` does too. */
  input?: string[];
  /** Stops sooner than `RUN_LIMITS.moves`. */
  maxMoves?: number;
}

export const RUN_LIMITS = {
  /** Calls of the program's own functions, and turns of its loops. */
  steps: 1_000_000,
  depth: 200,
  moves: 20_000,
  outputLength: 200_000,
  /** Later calls still run, and are left out of the trace. */
  tracedCalls: 20_000,
  /** Of an argument or a result, as it is shown. */
  textLength: 60,
  /** Of an error's message. */
  messageLength: 500,
  timeMs: 2000,
};

/** Where a program was. Lines count from 1. */
export interface Place {
  line: number | null;
  /** The innermost call under way, as an index of `Trace.calls`. Its `parent`s are the rest of the stack. */
  call: number | null;
}

/** One `move(from, to)`, with whatever it was given. */
export interface TracedMove extends Place {
  from: Value;
  to: Value;
}

/** A call of one of the program's own functions, other than a callback. */
export interface TracedCall {
  name: string;
  /** The line on which the function begins, which tells two of one name apart. */
  definedOn: number;
  /** As the language would show them at the start of the call: `3`, `'A'`, `[3, 2, 1]`. */
  args: string[];
  /** The line that made the call, which the job's own call lacks. */
  line: number | null;
  /** Always an earlier call. */
  parent: number | null;
  /** How many moves had been made as it began, and as it ended or the program stopped. */
  startsAt: number;
  endsAt: number;
  /** As the language would show it, or null if the call never returned. */
  returned: string | null;
}

export const STOP_REASONS = [
  'syntax',
  'exception',
  /** The source has no function of the name that the job calls. */
  'no_function',
  /** It asked for more input than the job has. */
  'input',
  'steps',
  'depth',
  'moves',
  'output',
  'time',
  /** The interpreter itself gave way, as when memory runs out. */
  'crash',
] as const;

export interface Stop extends Place {
  reason: (typeof STOP_REASONS)[number];
  /** The language's own words for `syntax` and `exception`, such as `NameError: name 'n' is not defined`. Else empty. */
  message: string;
}

/** Its shape, sizes and indexes have been checked. Its content is whatever the program liked. */
export interface Trace {
  moves: TracedMove[];
  /** In the order in which they began. */
  calls: TracedCall[];
  output: string;
  /** How many moves the source made by itself, before the job's function was called. */
  movesBeforeCall: number;
  returned: Value;
  /** Null if the program ran to its end. */
  stop: Stop | null;
}

/** Runs a program afresh. */
export type Run = (program: Program, job: Job) => Promise<Trace>;
