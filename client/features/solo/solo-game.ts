import { Board } from '../../../shared/rules/board.js';
import { GOAL_PEG, type Move } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';

/** One solve with nobody watching. Its clock starts at the first move. */
export class SoloGame {
  readonly board: Board;
  readonly moves: Move[] = [];
  hinted = false;
  /** Null until the tower stands. */
  timeMs: number | null = null;
  private startedAtMs = 0;

  constructor(readonly start: Position) {
    this.board = new Board(start);
  }

  readonly elapsedMs = (): number => Date.now() - this.startedAtMs;

  play(move: Move): void {
    if (this.board.play(move) !== null) return;
    if (this.moves.push(move) === 1) this.startedAtMs = Date.now();
    if (this.board.isTowerOn(GOAL_PEG)) this.timeMs = this.elapsedMs();
  }
}
