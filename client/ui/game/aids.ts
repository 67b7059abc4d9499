// What practice and solo play know about a solve in progress.
import { pegLetter } from '../../../shared/notation/position.js';
import { reverseOf, sourceOf, targetOf, type Move } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import { placements } from '../../../shared/rules/classic/placements.js';

export interface Hint {
  move: Move;
  text: string;
}

/** The best move and the reason for it, or null when the tower stands. */
export function hintFor(position: Position): Hint | null {
  const [first, next] = placements(position);
  if (!first) return null;
  const to = pegLetter(targetOf(first.move));
  const reason = next
    ? `that clears the way for disk ${next.disk} to reach ${pegLetter(targetOf(next.move))}`
    : `it is the largest disk not yet on ${to}, and its way is clear`;
  return {
    move: first.move,
    text: `Move disk ${first.disk} from ${pegLetter(sourceOf(first.move))} to ${to}: ${reason}.`,
  };
}

/** The move that takes back the last one not yet taken back, so that each undo goes a step further. */
export function undoFor(moves: readonly Move[]): Move | null {
  const waysBack: Move[] = [];
  for (const move of moves) {
    if (move === waysBack.at(-1)) waysBack.pop();
    else waysBack.push(reverseOf(move));
  }
  return waysBack.at(-1) ?? null;
}
