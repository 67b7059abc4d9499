import { Board } from '../rules/board.js';
import { sourceOf, targetOf, type Move, type Peg } from '../rules/move.js';
import type { Assignment } from './assignment.js';
import type { Fault, ListedMove } from './findings.js';
import { mix } from './scanner.js';

/** Fewer moves than this prove nothing about a list. */
export const CONVINCING_MOVES = 3;
const OPENING_MOVES = 64;

/** Moves played from the start, up to the first that is illegal. Those after it are only counted. */
export class Attempt {
  board: Board;
  moves = 0;
  legalMoves = 0;
  /** The largest disk that has moved. */
  disks = 0;
  /** Where the last move went, if it solved the puzzle or made a tower of the disks that have moved. */
  solvedOn: Peg | null = null;
  fault: Fault | null = null;
  first: ListedMove | null = null;
  lastLine = 0;
  /** Whether any of its moves stands in a line of commentary. */
  inProse = false;
  /** Each disk's first move, which is illegal if the tower proves to have no such disk. */
  readonly debuts: { readonly listed: ListedMove; readonly movesBefore: number }[] = [];
  private readonly opening: Move[] = [];
  private hash = 0;

  constructor(private readonly assignment: Assignment) {
    this.board = new Board(assignment.start, assignment.rules);
  }

  play(listed: ListedMove): void {
    const { move, disk: named, line } = listed;
    if (this.moves++ < OPENING_MOVES) this.opening.push(move);
    this.hash = mix(this.hash, move);
    this.first ??= listed;
    this.lastLine = line;
    this.inProse ||= listed.inProse;
    if (this.fault !== null) return;

    const { board } = this;
    const to = targetOf(move);
    const top = board.top(sourceOf(move));
    const rule = named !== null && named !== top && sourceOf(move) !== to ? 'wrong_disk' : board.play(move);
    if (rule !== null) {
      this.fault = { rule, move, line, top, onto: board.top(to), named };
      this.solvedOn = null;
      return;
    }
    if (top > this.disks) {
      this.disks = top;
      this.debuts.push({ listed, movesBefore: this.legalMoves });
    }
    this.legalMoves++;
    this.solvedOn = this.assignment.isSolved(board, to, this.disks) ? to : null;
  }

  /** This attempt as it stands now. It can be judged, but not played on. */
  snapshot(): Attempt {
    const copy = Object.assign(Object.create(Attempt.prototype) as Attempt, this);
    // Only an unfinished attempt is asked for its position.
    if (this.solvedOn === null) copy.board = new Board(this.board.position(), this.assignment.rules);
    return copy;
  }

  /** Whether its moves are those of `other`, or the first few of them. */
  repeats(other: Attempt): boolean {
    if (this.moves > Math.min(OPENING_MOVES, other.moves))
      return this.moves === other.moves && this.hash === other.hash;
    return this.opening.slice(0, this.moves).every((move, at) => move === other.opening[at]);
  }
}
