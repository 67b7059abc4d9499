import { Board, FLOOR } from '../../rules/board.js';
import { sourceOf, sparePeg, START_PEG, targetOf, type Move, type Peg } from '../../rules/move.js';
import { MAX_DISKS, tower } from '../../rules/position.js';

/** A second solve clashes with the first within two moves, unless it opens with a detour. */
const MOVES_TO_CLASH = 8;
const MOST_SOLVES = 1000;

/** A move as a list gives it. */
export interface Entry {
  readonly move: Move;
  /** The disk that the list says it moves, if it says. */
  readonly disk: number | null;
  readonly line: number;
}

export interface Solve {
  readonly disks: number;
  readonly moves: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

/**
 * Moves played from a tower on A, up to the first that is illegal. When the number of disks is unknown the
 * tower is the tallest there is, and the disks that count are those that moved.
 */
export class Attempt {
  readonly board: Board;
  legalMoves = 0;
  largestMoved = 0;
  fault: Entry | null = null;
  /** Where the disks that moved stand as a tower, if they do and it is not on A. */
  towerPeg: Peg | null = null;
  private firstLine = 0;
  private lastLine = 0;

  constructor(disks = MAX_DISKS) {
    this.board = new Board(tower(disks));
  }

  play(entry: Entry): boolean {
    const { board } = this;
    const disk = board.top(sourceOf(entry.move));
    if ((entry.disk ?? disk) !== disk || board.play(entry.move) !== null) {
      this.fault = entry;
      return false;
    }
    if (this.legalMoves++ === 0) this.firstLine = entry.line;
    this.lastLine = entry.line;
    if (disk > this.largestMoved) this.largestMoved = disk;
    const to = targetOf(entry.move);
    const gathered = board.top(START_PEG) > this.largestMoved && board.top(sparePeg(START_PEG, to)) === FLOOR;
    this.towerPeg = gathered ? to : null;
    return true;
  }

  asSolve(): Solve {
    const { largestMoved: disks, legalMoves: moves, firstLine, lastLine } = this;
    return { disks, moves, firstLine, lastLine };
  }
}

/** Whether more lines lie between the solves than between the moves of any of them. */
function standApart(solves: Solve[]): boolean {
  const spacings = solves.map(
    ({ moves, firstLine, lastLine }) => (lastLine - firstLine) / Math.max(moves - 1, 1),
  );
  const spacing = Math.max(...spacings);
  return solves.slice(1).every(({ firstLine }, index) => firstLine - solves[index]!.lastLine > spacing);
}

/** Plays a list as one solve. Where that fails just after a tower stood, it looks whether another began there. */
export class Referee {
  readonly attempt: Attempt;
  moves = 0;
  private readonly earlierSolves: Solve[] = [];
  private current: Attempt | null;
  private lastTower: { solve: Solve; since: Entry[] } | null = null;

  constructor(disks?: number) {
    this.current = this.attempt = new Attempt(disks);
  }

  play(entry: Entry): void {
    this.moves++;
    this.advance(entry);
  }

  /** The complete solves that the list consists of, if there are several. */
  severalSolves(): Solve[] | null {
    if (this.current === null || this.current.towerPeg === null || this.current === this.attempt) return null;
    const solves = [...this.earlierSolves, this.current.asSolve()];
    // Any stray move from A is a solve of one disk, so those count only where the lines set them apart.
    const real = solves.filter(({ disks }) => disks > 1).length;
    return real >= (standApart(solves) ? 1 : 2) ? solves : null;
  }

  private advance(entry: Entry): void {
    const { current, lastTower } = this;
    if (current === null) return;
    if (lastTower !== null && lastTower.since.push(entry) > MOVES_TO_CLASH) this.lastTower = null;
    if (!current.play(entry)) this.startOver();
    else if (current.towerPeg !== null) this.lastTower = { solve: current.asSolve(), since: [] };
  }

  private startOver(): void {
    const { lastTower } = this;
    this.current = this.lastTower = null;
    if (lastTower === null || this.earlierSolves.push(lastTower.solve) > MOST_SOLVES) return;
    this.current = new Attempt();
    for (const entry of lastTower.since) this.advance(entry);
  }
}
