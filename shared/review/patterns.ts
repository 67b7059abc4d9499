// The habits behind wrong turns. Each is named only under the rules for which its lesson holds.
import { hintChain } from '../rules/advice.js';
import { Board } from '../rules/board.js';
import { sourceOf, targetOf, type Move, type Peg } from '../rules/move.js';
import { towerPeg } from '../rules/position.js';
import type { Puzzle } from '../rules/puzzle.js';
import { RULES } from '../rules/rule-sets.js';

export type Pattern =
  /** The smallest `disks` had to go to `peg` together, and disk 1 set out for the wrong one. */
  | { name: 'tower_start'; disks: number; peg: Peg }
  /** It was on its goal peg, and so was every larger disk. */
  | { name: 'left_home'; disk: number }
  /** It had just moved, under rules that take a disk anywhere in one move. */
  | { name: 'moved_twice'; disk: number }
  /** It was the largest that was out of place, and could have gone home. */
  | { name: 'missed_way_home'; disk: number };

/** What lies behind `wrong`, a move that gains nothing at the puzzle's start. `previous` led to that position. */
export function patternOf(puzzle: Puzzle, wrong: Move, previous?: Move): Pattern | null {
  const { rules, start, goal } = puzzle;
  const disk = new Board(start, rules).top(sourceOf(wrong));
  const chain = hintChain(puzzle, start);
  const [largest, best] = [chain[0]!, chain.at(-1)!];

  if (disk > largest.disk) return { name: 'left_home', disk };
  if (RULES[rules].allowsEveryMove && previous !== undefined && targetOf(previous) === sourceOf(wrong))
    return { name: 'moved_twice', disk };
  if (best === largest && best.disk > 1 && targetOf(best.move) === goal[best.disk - 1])
    return { name: 'missed_way_home', disk: best.disk };
  // Only towards a classic tower does a height decide the first move.
  if (rules !== 'classic' || towerPeg(goal) === null || disk !== 1 || best.disk !== 1) return null;
  const base = chain.find((link) => start.slice(0, link.disk).every((peg) => peg === start[0]))!;
  return base.disk > 1 ? { name: 'tower_start', disks: base.disk, peg: targetOf(base.move) } : null;
}
