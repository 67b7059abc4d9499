import { FLOOR, type Board } from '../rules/board.js';
import { START_PEG, type Peg } from '../rules/move.js';
import { MAX_DISKS, tower, type Position } from '../rules/position.js';
import type { Puzzle } from '../rules/puzzle.js';
import { RULES, type RulesName } from '../rules/rule-sets.js';

/** What a list is meant to do: solve `puzzle` or, without one, move a tower of any height. */
export class Assignment {
  readonly pegs: number;
  /** A list need not say how many disks it has, so it is played on the tallest tower. */
  readonly start: Position;
  /** Where that tower may end. Textbooks differ over B and C, which only the classic rules treat alike. */
  readonly goalPegs: readonly Peg[];

  constructor(
    readonly rules: RulesName,
    readonly puzzle: Puzzle | null = null,
  ) {
    const { pegs } = RULES[rules];
    this.pegs = pegs.length;
    this.start = puzzle?.start ?? tower(MAX_DISKS);
    this.goalPegs = pegs.slice(rules === 'classic' ? 1 : -1);
  }

  /** Whether a move to `peg` has finished it, when no disk larger than `moved` has moved. */
  isSolved(board: Board, peg: Peg, moved: number): boolean {
    if (this.puzzle !== null) return board.isAt(this.puzzle.goal);
    if (peg < this.goalPegs[0]! || board.top(START_PEG) <= moved) return false;
    for (let other = 1; other < this.pegs; other++) {
      if (other !== peg && board.top(other as Peg) !== FLOOR) return false;
    }
    return true;
  }
}
