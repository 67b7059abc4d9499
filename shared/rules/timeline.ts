import { CodedError } from '../coded-error.js';
import { Board } from './board.js';
import { sourceOf, type DiskMove, type Move } from './move.js';
import type { Position } from './position.js';
import type { Puzzle } from './puzzle.js';
import type { RulesName } from './rule-sets.js';

/** Moves that can be looked into anywhere: a `ListTimeline`, or a classic `Route`, which works them out. */
export interface Timeline extends Iterable<Move> {
  /** The number of moves. */
  readonly length: bigint;
  /** The position after 0 to `length` moves. */
  positionAfter(moves: bigint): Position;
  /** Move number `number`, counting from 1. */
  moveAt(number: bigint): DiskMove;
}

export function requireMove({ length }: Timeline, number: bigint, first: bigint): void {
  if (number >= first && number <= length) return;
  const range = length === 0n ? 'has no moves' : `runs from move 1 to move ${length}`;
  throw new CodedError('bad_move_number', `There is no move ${number}: the solve ${range}.`);
}

const MOVES_BETWEEN_CHECKPOINTS = 64;

/** A list of legal moves, with enough positions kept that any other is a few moves away. */
export class ListTimeline implements Timeline {
  readonly length: bigint;
  private readonly rules: RulesName;
  private readonly checkpoints: Position[];

  constructor(
    { rules, start }: Pick<Puzzle, 'rules' | 'start'>,
    private readonly moves: readonly Move[],
  ) {
    this.length = BigInt(moves.length);
    this.rules = rules;
    this.checkpoints = [start];
    const board = new Board(start, rules);
    moves.forEach((move, index) => {
      board.play(move);
      if ((index + 1) % MOVES_BETWEEN_CHECKPOINTS === 0) this.checkpoints.push(board.position());
    });
  }

  [Symbol.iterator](): Iterator<Move> {
    return this.moves.values();
  }

  positionAfter(moves: bigint): Position {
    requireMove(this, moves, 0n);
    return this.boardAfter(Number(moves)).position();
  }

  moveAt(number: bigint): DiskMove {
    requireMove(this, number, 1n);
    const index = Number(number) - 1;
    const move = this.moves[index]!;
    return { disk: this.boardAfter(index).top(sourceOf(move)), move };
  }

  private boardAfter(count: number): Board {
    const checkpoint = Math.floor(count / MOVES_BETWEEN_CHECKPOINTS);
    const board = new Board(this.checkpoints[checkpoint]!, this.rules);
    for (let index = checkpoint * MOVES_BETWEEN_CHECKPOINTS; index < count; index++)
      board.play(this.moves[index]!);
    return board;
  }
}
