// Runs programs where they can reach nothing. The page's side: inside/ is what runs in the frame's workers.
import pLimit from 'p-limit';
import {
  RUN_LIMITS,
  type Job,
  type Program,
  type ProgramLanguage,
  type Trace,
} from '../../../../shared/code/trace.js';
import { Frame } from './frame.js';
import javaScriptWorker from './inside/javascript-worker.ts?script';
import type { RunRequest } from './inside/messages.js';
import pythonWorker from './inside/python-worker.ts?script';
import type * as Parser from './instrument.js';
import { LoadFailure } from './load-failure.js';
import { fetchPython } from './python-files.js';
import { readTrace, stoppedBy } from './read-trace.js';

export { LoadFailure };

/** A run stops itself in time, unless it is stuck in one step. Then its frame goes. */
const RUN_PATIENCE_MS = RUN_LIMITS.timeMs + 600;
const START_PATIENCE_MS = 90_000;

interface Interpreter {
  frame: Frame;
  ready: Promise<unknown>;
  /** The last that it ran. */
  program?: Program;
}

const interpreters: Partial<Record<ProgramLanguage, Interpreter>> = {};
let showProgress: ((fraction: number) => void) | undefined;
const inTurn = pLimit(1);

async function expectReady(answer: Promise<unknown>): Promise<void> {
  if ((await answer) !== 'ready') throw new LoadFailure('unsupported');
}

async function startPython(frame: Frame): Promise<void> {
  // Safari's Lockdown Mode, for one, takes it away.
  if (!('WebAssembly' in window)) throw new LoadFailure('unsupported');
  const [files] = await Promise.all([
    fetchPython((fraction) => showProgress?.(fraction)),
    frame.startWorker(pythonWorker),
  ]);
  await expectReady(frame.ask(files, START_PATIENCE_MS, Object.values(files)));
}

const fetchParser = (): Promise<typeof Parser> =>
  import('./instrument.js').catch(() => {
    throw new LoadFailure('network');
  });

async function startJavaScript(frame: Frame): Promise<void> {
  // The parser too, so that the first run does not depend on the network.
  await Promise.all([fetchParser(), frame.startWorker(javaScriptWorker)]);
  await expectReady(frame.ask(null, START_PATIENCE_MS));
}

function discard(language: ProgramLanguage): void {
  interpreters[language]?.frame.close();
  interpreters[language] = undefined;
}

function start(language: ProgramLanguage, frame = new Frame()): Interpreter {
  const ready = (language === 'python' ? startPython : startJavaScript)(frame);
  ready.catch(() => discard(language));
  return (interpreters[language] = { frame, ready });
}

/** Rejects with a `LoadFailure`. `onProgress` hears of Python's download, after which it takes some seconds to start. */
export async function loadLanguage(
  language: ProgramLanguage,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  if (language === 'python') showProgress = onProgress ?? showProgress;
  await (interpreters[language] ?? start(language)).ready;
}

/** JavaScript gets a new worker for every run. Python starts too slowly for that, so it tidies up after each instead. */
async function frameFor(program: Program): Promise<Frame> {
  const { language, author } = program;
  let interpreter = interpreters[language] ?? start(language);
  if (interpreter.program && (language === 'javascript' || interpreter.program.author !== author))
    interpreter = start(language, interpreter.frame);
  await interpreter.ready;
  interpreter.program = program;
  return interpreter.frame;
}

async function run(program: Program, { call, input = [], maxMoves = Infinity }: Job): Promise<Trace> {
  let { source } = program;
  if (program.language === 'javascript') {
    const { instrument } = await fetchParser();
    try {
      source = instrument(source);
    } catch (error) {
      const { loc } = error as { loc?: { line: number } };
      // The parser ends its message with the line and the column.
      return stoppedBy('syntax', String(error).replace(/ \(\d+:\d+\)$/, ''), loc?.line);
    }
  }
  const limits = { ...RUN_LIMITS, moves: Math.min(maxMoves, RUN_LIMITS.moves) };
  const request: RunRequest = { source, call: call ?? null, input, limits };
  const answer = await (await frameFor(program)).ask(request, RUN_PATIENCE_MS);
  const trace = answer === undefined ? stoppedBy('time') : readTrace(answer);
  if (answer === undefined || trace.stop?.reason === 'crash') discard(program.language);
  return trace;
}

/** Runs take turns. What a program does wrong is in its trace: this rejects only with a `LoadFailure`. */
export function runProgram(program: Program, job: Job): Promise<Trace> {
  return inTurn(run, program, job);
}
