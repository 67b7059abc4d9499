import { html, type TemplateResult } from 'lit';
import { makeCount, makeCountOf } from '../../../shared/notation/quantity.js';
import { Board } from '../../../shared/rules/board.js';
import { reverseOf, type Move } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import { movesToTower } from '../../../shared/rules/classic/placements.js';

/** Moves made by hand since taking over at `start`. */
export class HandPlay {
  readonly position: Position;
  readonly movesNeeded: bigint;

  constructor(
    private readonly start: Position,
    readonly moves: readonly Move[] = [],
    position = start,
  ) {
    this.position = position;
    this.movesNeeded = movesToTower(position);
  }

  play(move: Move, moves = [...this.moves, move]): HandPlay {
    const board = new Board(this.position);
    board.play(move);
    return new HandPlay(this.start, moves, board.position());
  }

  undo(): HandPlay {
    const last = this.moves.at(-1);
    return last === undefined ? this : this.play(reverseOf(last), this.moves.slice(0, -1));
  }

  /** `3 moves by hand, 2 wasted` */
  tally(): string {
    const wasted = BigInt(this.moves.length) + this.movesNeeded - movesToTower(this.start);
    return `${makeCountOf(this.moves.length, 'move')} by hand, ${wasted === 0n ? 'none' : wasted} wasted`;
  }

  /** How it is going, as a sentence. */
  summary(): TemplateResult {
    const rest = this.movesNeeded === 0n ? html`<b>Solved.</b>` : `${makeCount(this.movesNeeded)} to go.`;
    return html`${this.tally()}. ${rest}`;
  }

  /** How it ended, once the solver has made whatever moves were left. */
  ending(): string {
    return this.movesNeeded === 0n
      ? `Solved with ${this.tally()}.`
      : `Solved with ${this.tally()}, and ${makeCount(this.movesNeeded)} by the solver.`;
  }
}
