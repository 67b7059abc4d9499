import { parseTimedMoves, type TimedMove } from '../notation/timed-moves.js';
import type { Position } from '../puzzle/position.js';
import { IterativeSolver } from '../solver/iterative.js';

/** The moves that a bot has yet to make, each with the time into the race at which it is due. */
export type Bot = Iterator<TimedMove, undefined>;

/** Plays the shortest way from `position`. Its `pace`, in moves a second, may change as it goes. */
export function* perfectBot(position: Position, fromMs: number, pace: () => number): Bot {
  const solver = new IterativeSolver(position);
  let dueAtMs = fromMs;
  for (let move = solver.next(); move !== null; move = solver.next()) {
    dueAtMs += 1000 / pace();
    yield { move, atMs: Math.round(dueAtMs) };
  }
}

/** Repeats a recorded solve, of which it has `played` some moves already. */
export function ghost(timedMoves: string, played = 0): Bot {
  return parseTimedMoves(timedMoves).slice(played).values();
}
