import { movesNeeded } from '../solver/placements.js';
import type { Race, Settings } from './state.js';

export interface Standing {
  timeMs: number | null;
  moves: number;
  movesNeeded: number;
}

/** Each one's place as things stand. Finishers come first, the rest by moves still needed; equals share. */
export function rank(standings: readonly Standing[], winner: Settings['winner']): number[] {
  const keys = standings.map(({ timeMs, moves, movesNeeded }): [number, number, number] =>
    timeMs === null ? [1, movesNeeded, 0] : [0, winner === 'fewest' ? moves : 0, timeMs],
  );
  return keys.map(
    (key) =>
      1 + keys.filter((other) => (other[0] - key[0] || other[1] - key[1] || other[2] - key[2]) < 0).length,
  );
}

export function rankRace(race: Race): number[] {
  const standings = race.racers.map(({ timeMs, moves, board }) => ({
    timeMs,
    moves,
    movesNeeded: movesNeeded(board.position()),
  }));
  return rank(standings, race.winner);
}
