// Hints and undoing, under any rules.
import { Board } from './board.js';
import { reverseOf, sourceOf, targetOf, type DiskMove, type Move } from './move.js';
import type { Position } from './position.js';
import { bestMoves } from './distance.js';
import type { Puzzle } from './puzzle.js';
import { RULES, type RulesName } from './rule-sets.js';
import { indexOf } from './search.js';

/**
 * Why the best move is best, as a chain from the largest disk that has to move down to the move to make now.
 * Each link is the first move of a disk on a shortest way, and comes before the link above it. Empty at the goal.
 */
export function hintChain(puzzle: Pick<Puzzle, 'rules' | 'goal'>, position: Position): DiskMove[] {
  const board = new Board(position, puzzle.rules);
  const largest = 1 + position.findLastIndex((peg, index) => peg !== puzzle.goal[index]);
  const chain: DiskMove[] = [];
  for (const move of bestMoves(puzzle, position)) {
    const disk = board.transfer(sourceOf(move), targetOf(move));
    if (disk > (chain[0]?.disk ?? 0)) chain.unshift({ disk, move });
    if (disk === largest) break;
  }
  return chain;
}

/** The fewest moves that take back `move`, which led to `position`: the move back, if the rules allow that. */
function wayBack(rules: RulesName, position: Position, move: Move): Move[] {
  const back = reverseOf(move);
  if (RULES[rules].breach(back) === null) return [back];
  const disk = new Board(position, rules).top(targetOf(move));
  return [...bestMoves({ rules, goal: position.with(disk - 1, sourceOf(move)) }, position)];
}

/**
 * The moves that take back the last of `moves` that has not been taken back, so that each undo goes a step further.
 * Empty at the start. Where the rules forbid the move back, it is several.
 */
export function undoMoves({ rules, start }: Pick<Puzzle, 'rules' | 'start'>, moves: readonly Move[]): Move[] {
  const board = new Board(start, rules);
  // The way here with every loop cut out: each position, and the move that led to it.
  const way: { key: number; move?: Move }[] = [{ key: indexOf(start) }];
  const depths = new Map([[indexOf(start), 0]]);
  for (const move of moves) {
    board.play(move);
    const key = indexOf(board.position());
    const depth = depths.get(key);
    if (depth !== undefined && way[depth]?.key === key) way.length = depth + 1;
    else depths.set(key, way.push({ key, move }) - 1);
  }
  const { move } = way.at(-1)!;
  return move === undefined ? [] : wayBack(rules, board.position(), move);
}
