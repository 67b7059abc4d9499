import { movesNeeded } from '../rules/distance.js';
import { finishMsOf, type Race, type Racer, type Settings } from './state.js';

export interface Standing extends Pick<Racer, 'timeMs' | 'startDelayMs' | 'moves' | 'gaveUp' | 'removed'> {
  movesNeeded: number;
}

type SortKey = [group: number, first: number, second: number];

/** Someone who gave up or was removed. They come last, and no page or export shows them a place. */
export function isOut({ gaveUp, removed }: Pick<Racer, 'gaveUp' | 'removed'>): boolean {
  return gaveUp || removed;
}

/** Each one's place as things stand. Finishers come first, the rest by moves still needed; equals share. */
export function rank(standings: readonly Standing[], winner: Settings['winner']): number[] {
  const keys = standings.map((standing): SortKey => {
    const { moves, movesNeeded, gaveUp, removed } = standing;
    const finishMs = finishMsOf(standing);
    if (removed) return [3, 0, 0];
    if (finishMs === null) return [gaveUp ? 2 : 1, movesNeeded, 0];
    return [0, winner === 'fewest' ? moves : 0, finishMs];
  });
  return keys.map((key, seat) => {
    const ahead = keys.filter((other) => (other[0] - key[0] || other[1] - key[1] || other[2] - key[2]) < 0);
    // Even with nobody ahead, someone who is out has not come first.
    return Math.max(1 + ahead.length, isOut(standings[seat]!) ? 2 : 1);
  });
}

export function rankRace(race: Race): number[] {
  const standings = race.racers.map((racer) => ({
    ...racer,
    movesNeeded: movesNeeded(race, racer.board.position()),
  }));
  return rank(standings, race.winner);
}

export function winnersOf(race: Race): Racer[] {
  const places = rankRace(race);
  return race.racers.filter(({ timeMs }, seat) => timeMs !== null && places[seat] === 1);
}
