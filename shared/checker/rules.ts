import { Board, FLOOR, type IllegalMove } from '../rules/board.js';
import { PEGS, sparePeg, START_PEG, type Move, type Peg } from '../rules/move.js';
import { MAX_DISKS, tower, type Position } from '../rules/position.js';
import { movesToTower } from '../rules/classic/placements.js';

/** All that the checker knows of the rules. The first peg is the start, and the last is the usual goal. */
export interface CheckerRules {
  readonly pegs: number;
  /** A game from `position`, or from the tallest tower, since a list may not say how many disks it has. */
  newGame(position?: Position): Game;
  /** The fewest moves from `position` to a tower on `goal`. */
  distance(position: Position, goal: Peg): bigint;
}

export interface Game {
  /** The disk on top of `peg`. An empty peg gives more than `MAX_DISKS`. */
  top(peg: Peg): number;
  /** Makes `move` and returns null, or changes nothing and returns the rule that it breaks. */
  play(move: Move): IllegalMove | null;
  /** Whether the smallest `disks` disks, the only ones moved, stand on `peg`, which is not the start. */
  isFinishedOn(peg: Peg, disks: number): boolean;
  position(): Position;
}

class ClassicGame extends Board implements Game {
  isFinishedOn(peg: Peg, disks: number): boolean {
    return peg !== START_PEG && this.top(START_PEG) > disks && this.top(sparePeg(START_PEG, peg)) === FLOOR;
  }
}

export const CLASSIC: CheckerRules = {
  pegs: PEGS.length,
  newGame: (position = tower(MAX_DISKS)) => new ClassicGame(position),
  distance: movesToTower,
};
