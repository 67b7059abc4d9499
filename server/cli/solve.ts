import { CodedError } from '../../shared/coded-error.js';
import { makePosition, parsePosition } from '../../shared/notation/position.js';
import { makeCountOf, parseCount, parseDisks } from '../../shared/notation/quantity.js';
import { GOAL_PEG, START_PEG, type Peg } from '../../shared/rules/move.js';
import { tower, type Position } from '../../shared/rules/position.js';
import { IterativeSolver } from '../../shared/rules/classic/iterative.js';
import { RecursiveSolver } from '../../shared/rules/classic/recursive.js';
import { Route } from '../../shared/rules/classic/route.js';
import { FORMATS, moveFields, printMoves, type FormatName } from './solve-print.js';
import { verify } from './solve-verify.js';

const METHODS = { iterative: IterativeSolver, recursive: RecursiveSolver };

export interface SolveOptions {
  method: keyof typeof METHODS;
  format: FormatName;
  from?: string;
  to?: string;
  count?: true;
  at?: string;
  verify?: true;
}

export async function solve(diskText: string, options: SolveOptions): Promise<void> {
  const disks = parseDisks(diskText);
  const route = new Route(endpoint(options.from, disks, START_PEG), endpoint(options.to, disks, GOAL_PEG));
  const solver = route.solver(METHODS[options.method]);
  if (options.count) console.log(String(route.length));
  else if (options.at !== undefined) console.log(describeMove(route, options.at, options.format));
  else if (options.verify) console.log(verify(route, solver, options.format === 'json'));
  else await printMoves(route, solver, FORMATS[options.format]);
}

function endpoint(text: string | undefined, disks: number, usualPeg: Peg): Position {
  const position = text === undefined ? tower(disks, usualPeg) : parsePosition(text);
  if (position.length === disks) return position;
  const has = makeCountOf(position.length, 'disk');
  throw new CodedError('bad_position', `${makePosition(position)} has ${has}, not ${disks}.`);
}

function describeMove(route: Route, numberText: string, format: FormatName): string {
  const number = parseCount(numberText);
  if (number === null) throw new CodedError('bad_move_number', `"${numberText}" is not a move number.`);
  const move = route.moveAt(number);
  if (format !== 'json') return FORMATS[format].write(move);
  return JSON.stringify({ ...moveFields(move), position: makePosition(route.positionAfter(number)) });
}
