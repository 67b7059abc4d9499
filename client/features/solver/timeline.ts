import { Board } from '../../../shared/rules/board.js';
import { sourceOf, type DiskMove, type Move } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import type { Route } from '../../../shared/rules/classic/route.js';

/** Moves that can be watched from any point. */
export type Timeline = Pick<Route, 'length' | 'positionAfter' | 'moveAt'>;

const MOVES_BETWEEN_CHECKPOINTS = 1024;

/** A list of legal moves, with enough positions kept that any other is a short replay away. */
export class ListTimeline implements Timeline {
  readonly length: bigint;
  private readonly checkpoints: Position[];

  constructor(
    start: Position,
    private readonly moves: readonly Move[],
  ) {
    this.length = BigInt(moves.length);
    this.checkpoints = [start];
    for (let count = MOVES_BETWEEN_CHECKPOINTS; count <= moves.length; count += MOVES_BETWEEN_CHECKPOINTS) {
      this.checkpoints.push(this.boardAfter(count, this.checkpoints.length - 1).position());
    }
  }

  positionAfter(moves: bigint): Position {
    return this.boardAfter(Number(moves)).position();
  }

  moveAt(number: bigint): DiskMove {
    const index = Number(number) - 1;
    const move = this.moves[index]!;
    return { disk: this.boardAfter(index).top(sourceOf(move)), move };
  }

  private boardAfter(count: number, checkpoint = Math.floor(count / MOVES_BETWEEN_CHECKPOINTS)): Board {
    const board = new Board(this.checkpoints[checkpoint]!);
    for (const move of this.moves.slice(checkpoint * MOVES_BETWEEN_CHECKPOINTS, count)) board.play(move);
    return board;
  }
}
