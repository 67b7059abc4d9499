import type { Place, Stop, TracedCall } from '../../../../../shared/code/trace.js';
import type { RunRequest } from './messages.js';
import { cut, show, toJson } from './values.js';

/** A call under way. */
interface OpenCall {
  /** Of the innermost call that is traced. */
  index: number | null;
  depth: number;
  record?: TracedCall;
  /** Where its function begins in the source, if that has no name. */
  offset?: number;
  caller: OpenCall | null;
  callerLine: number | null;
  result?: unknown;
  hasFailed?: boolean;
}

const NOTHING: never[] = [];

/** Records a JavaScript program, which instrument.ts has made to call it. tracer.py is its twin for Python. */
export class Recorder {
  readonly moves: ({ from: unknown; to: unknown } & Place)[] = [];
  readonly calls: TracedCall[] = [];
  output = '';
  stop: Stop | null = null;
  private call: OpenCall | null = null;
  private line: number | null = null;
  private steps = 0;
  private thrown?: { error: unknown; place: Place };
  private readonly deadlineMs: number;

  constructor(private readonly limits: RunRequest['limits']) {
    this.deadlineMs = performance.now() + limits.timeMs;
  }

  at(call: OpenCall | null, line: number | null): never[] {
    this.call = call;
    this.line = line;
    return NOTHING;
  }

  /** A program that catches its stop gets it again at its next step. */
  step(): void {
    if (this.stop || ++this.steps > this.limits.steps) this.halt('steps');
    if (this.steps % 32 === 0 && performance.now() > this.deadlineMs) this.halt('time');
  }

  enter(name: string, definedOn: number, args: unknown[]): OpenCall {
    this.step();
    const { line, call: parent } = this.place;
    const depth = (this.call?.depth ?? 0) + 1;
    if (depth > this.limits.depth) this.halt('depth');
    const call: OpenCall = { index: parent, depth, caller: this.call, callerLine: line };
    if (this.calls.length < this.limits.tracedCalls) {
      const { textLength } = this.limits;
      call.record = {
        name: cut(name, textLength),
        definedOn,
        args: args.map((value) => show(value, textLength)),
        line,
        parent,
        startsAt: this.moves.length,
        endsAt: Infinity,
        returned: null,
      };
      call.index = this.calls.push(call.record) - 1;
    }
    this.at(call, definedOn);
    return call;
  }

  /** A function with no name is a callback, and part of its caller, unless the job calls it or it calls itself. */
  enterUnnamed(offset: number, definedOn: number, args: unknown[]): OpenCall {
    const { call: caller, line } = this;
    let outer = caller;
    while (outer?.offset !== undefined && outer.offset !== offset) outer = outer.caller;
    if (line === null || outer?.offset === offset)
      return Object.assign(this.enter('anonymous', definedOn, args), { offset });
    this.step();
    const call = { index: this.place.call, depth: caller?.depth ?? 0, offset, caller, callerLine: line };
    this.at(call, definedOn);
    return call;
  }

  result(call: OpenCall, value: unknown): unknown {
    return (call.result = value);
  }

  fail(call: OpenCall, error: unknown): unknown {
    call.hasFailed = true;
    if (!this.thrown || this.thrown.error !== error) this.thrown = { error, place: this.place };
    return error;
  }

  leave({ record, result, hasFailed, caller, callerLine }: OpenCall): void {
    if (record) record.endsAt = this.moves.length;
    if (record && !hasFailed) record.returned = show(result, this.limits.textLength);
    this.at(caller, callerLine);
  }

  move(from: unknown, to: unknown): void {
    const { moves, textLength } = this.limits;
    if (this.stop || this.moves.length >= moves) this.halt('moves');
    const room = { levels: 0, items: 0, stringLength: textLength, textLength };
    this.moves.push({ from: toJson(from, room), to: toJson(to, room), ...this.place });
  }

  print(values: unknown[]): void {
    const { outputLength } = this.limits;
    const words = values.map((value) => (typeof value === 'string' ? value : show(value, outputLength)));
    const output = `${this.output}${words.join(' ')}\n`;
    this.output = output.length > outputLength ? output.slice(0, outputLength) : output;
    if (output.length > outputLength) this.halt('output');
  }

  halt(reason: Stop['reason']): never {
    this.stop ??= { reason, message: '', ...this.place };
    throw new Error('The program was stopped.');
  }

  /** Notes what the program threw and did not catch. */
  end(error: unknown): void {
    const place = this.thrown && this.thrown.error === error ? this.thrown.place : this.place;
    const message = show(error, this.limits.messageLength);
    // What is not instrumented, such as the text given to `eval`, meets the engine's own limit.
    const isTooDeep = /^(RangeError: Maximum call stack|InternalError: too much recursion)/.test(message);
    this.stop ??= isTooDeep
      ? { reason: 'depth', message: '', ...place }
      : { reason: 'exception', message, ...place };
  }

  private get place(): Place {
    return { line: this.line, call: this.call?.index ?? null };
  }
}
