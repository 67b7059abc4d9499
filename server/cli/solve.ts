import { CodedError } from '../../shared/coded-error.js';
import { makePosition } from '../../shared/notation/position.js';
import { parseCount, parseDisks } from '../../shared/notation/quantity.js';
import { Board } from '../../shared/rules/board.js';
import { IterativeSolver } from '../../shared/rules/classic/iterative.js';
import { RecursiveSolver } from '../../shared/rules/classic/recursive.js';
import { Route } from '../../shared/rules/classic/route.js';
import type { Solver } from '../../shared/rules/classic/solver.js';
import type { Puzzle } from '../../shared/rules/puzzle.js';
import { puzzleBetween, shortestWay } from '../../shared/rules/shortest-way.js';
import type { Timeline } from '../../shared/rules/timeline.js';
import { parseEnds, type PuzzleOptions } from './puzzle-options.js';
import { FORMATS, moveFields, printMoves, type FormatName } from './solve-print.js';
import { verify } from './solve-verify.js';

const METHODS = { iterative: IterativeSolver, recursive: RecursiveSolver };

export interface SolveOptions extends PuzzleOptions {
  method?: keyof typeof METHODS;
  format: FormatName;
  count?: true;
  at?: string;
  verify?: true;
}

export async function solve(diskText: string, options: SolveOptions): Promise<void> {
  const { rules = 'classic', method, format } = options;
  if (method !== undefined && rules !== 'classic')
    throw new CodedError(
      'bad_method',
      `--method is for the classic rules. The ${rules} rules are solved by a search.`,
    );
  const { from, to } = parseEnds(options);
  const puzzle = puzzleBetween(rules, parseDisks(diskText), from, to);
  const way = shortestWay(puzzle);
  const solver = way instanceof Route ? way.solver(method && METHODS[method]) : solverAlong(way, puzzle);
  if (options.count) console.log(String(way.length));
  else if (options.at !== undefined) console.log(describeMove(way, options.at, format));
  else if (options.verify) console.log(verify(solver, puzzle.goal, way.length, format === 'json'));
  else await printMoves(solver, way.length, FORMATS[format]);
}

/** Plays the moves that a search found through the rule engine. */
function solverAlong(way: Timeline, { rules, start }: Puzzle): Solver {
  const board = new Board(start, rules);
  let played = 0n;
  const next: Solver['next'] = () => {
    if (played === way.length) return null;
    const { move } = way.moveAt(++played);
    if (board.play(move) !== null) throw new Error('The search chose an illegal move.');
    return move;
  };
  return { board, next };
}

function describeMove(way: Timeline, numberText: string, format: FormatName): string {
  const number = parseCount(numberText);
  if (number === null) throw new CodedError('bad_move_number', `"${numberText}" is not a move number.`);
  const move = way.moveAt(number);
  if (format !== 'json') return FORMATS[format].write(move);
  return JSON.stringify({ ...moveFields(move), position: makePosition(way.positionAfter(number)) });
}
