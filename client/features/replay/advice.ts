import { msg, str } from '@lit/localize';
import { makePosition, pegLetter } from '../../../shared/notation/position.js';
import type { Recording } from '../../../shared/review/recording.js';
import { bestMove } from '../../../shared/rules/distance.js';
import { sourceOf, targetOf, type Move } from '../../../shared/rules/move.js';

/** The best move at a step, or null at the goal. Of several that are as good, it is the one that was played. */
export function bestMoveAt(recording: Recording, step: number): Move | null {
  const { moves, needed, puzzle } = recording;
  const played = moves[step]?.move;
  return played !== undefined && needed[step + 1]! < needed[step]!
    ? played
    : bestMove(puzzle, recording.positionAt(step));
}

export function adviceAt(recording: Recording, step: number): string {
  const move = bestMoveAt(recording, step);
  if (move === null) return msg('Solved.');
  const [best, played] = [describe(move), describe(recording.moves[step]?.move ?? move)];
  return played === best ? msg(str`Best move: ${best}.`) : msg(str`Best move: ${best}. Played: ${played}.`);
}

export function practicePath(recording: Recording, step: number): string {
  const { rules, goal } = recording.puzzle;
  return `practice?rules=${rules}&from=${makePosition(recording.positionAt(step))}&to=${makePosition(goal)}`;
}

function describe(move: Move): string {
  const [from, to] = [pegLetter(sourceOf(move)), pegLetter(targetOf(move))];
  return msg(str`${from} to ${to}`);
}
