import { CodedError } from '../../coded-error.js';
import { Board } from '../board.js';
import { GOAL_PEG, moveOf, spareOf, sparePeg, type DiskMove, type Move, type Peg } from '../move.js';
import { tower, towerPeg, type Position } from '../position.js';
import { requireMove, type Timeline } from '../timeline.js';
import { IterativeSolver } from './iterative.js';
import { movesToTower, positionOnWayToTower } from './placements.js';
import { playChosen, type Method, type Solver } from './solver.js';

/** A part of a route: the smaller disks gather on the spare peg, and then `disk` makes `move`. */
interface Leg extends DiskMove {
  readonly smaller: Position;
  readonly larger: Position;
  readonly end: Position;
  readonly length: bigint;
}

function leg(start: Position, disk: number, to: Peg): Leg {
  const move = moveOf(start[disk - 1]!, to);
  const smaller = start.slice(0, disk - 1);
  const larger = start.slice(disk - 1);
  const end = [...tower(disk - 1, spareOf(move)), to, ...start.slice(disk)];
  return { disk, move, smaller, larger, end, length: movesToTower(smaller, spareOf(move)) + 1n };
}

/** The largest disk that is on different pegs in two positions, or 0. */
function largestDifference(one: Position, other: Position): number {
  return one.findLastIndex((peg, index) => peg !== other[index]) + 1;
}

/** Takes each misplaced disk straight to its place, the largest first. */
function directLegs(from: Position, to: Position): Leg[] {
  const disk = largestDifference(from, to);
  if (disk === 0) return [];
  const first = leg(from, disk, to[disk - 1]!);
  return [first, ...directLegs(first.end, to)];
}

function lengthOf(legs: Leg[]): bigint {
  return legs.reduce((sum, { length }) => sum + length, 0n);
}

/** Only the largest misplaced disk has a choice: straight to its place, or by way of the spare peg. */
function shortestLegs(from: Position, to: Position): Leg[] {
  const disk = largestDifference(from, to);
  if (disk === 0) return [];
  const direct = directLegs(from, to);
  const aside = leg(from, disk, sparePeg(from[disk - 1]!, to[disk - 1]!));
  const detour = [aside, ...directLegs(aside.end, to)];
  return lengthOf(detour) < lengthOf(direct) ? detour : direct;
}

/** The shortest way between two positions. Looking into it takes O(disks), however long it is. */
export class Route implements Timeline {
  readonly length: bigint;
  private readonly legs: Leg[];

  constructor(
    readonly from: Position,
    readonly to: Position = tower(from.length, GOAL_PEG),
  ) {
    if (from.length !== to.length) {
      const message = `The positions have different numbers of disks: ${from.length} and ${to.length}.`;
      throw new CodedError('bad_position', message);
    }
    this.legs = shortestLegs(from, to);
    this.length = lengthOf(this.legs);
  }

  positionAfter(moves: bigint): Position {
    requireMove(this, moves, 0n);
    let left = moves;
    for (const { move, smaller, larger, length } of this.legs) {
      if (left < length) return [...positionOnWayToTower(smaller, spareOf(move), left), ...larger];
      left -= length;
    }
    return this.to;
  }

  moveAt(number: bigint): DiskMove {
    requireMove(this, number, 1n);
    const before = this.positionAfter(number - 1n);
    const after = this.positionAfter(number);
    const disk = largestDifference(before, after);
    return { disk, move: moveOf(before[disk - 1]!, after[disk - 1]!) };
  }

  /** Plays the route a move at a time. Both methods give the same moves. */
  solver(method: Method = IterativeSolver): Solver {
    const goal = towerPeg(this.to);
    return goal === null ? new LegSolver(this.from, this.legs, method) : new method(this.from, goal);
  }

  *[Symbol.iterator](): Generator<Move> {
    const solver = this.solver();
    for (let move = solver.next(); move !== null; move = solver.next()) yield move;
  }
}

/** Plays legs one after another, leaving each gathering of smaller disks to `method`. */
class LegSolver implements Solver {
  readonly board: Board;
  private readonly ahead: { gathering: Solver; move: Move }[];

  constructor(start: Position, legs: Leg[], method: Method) {
    this.board = new Board(start);
    this.ahead = legs.map(({ smaller, move }) => ({ gathering: new method(smaller, spareOf(move)), move }));
  }

  next(): Move | null {
    const move = this.ahead[0]?.gathering.next() ?? this.ahead.shift()?.move ?? null;
    if (move !== null) playChosen(this.board, move);
    return move;
  }
}

/** The fewest moves between two positions. */
export function distance(from: Position, to: Position): bigint {
  return new Route(from, to).length;
}
