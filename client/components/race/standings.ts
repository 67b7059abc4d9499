import { rank } from '../../../shared/race/ranking.js';
import { formatTime } from '../../app/format.js';
import type { RaceView, SeatView } from '../../connection/view.js';

/** Each racer's place: the final one where there is one, otherwise as things stand. */
export function placesIn({ racers, winner }: RaceView): number[] {
  return rank(racers, winner).map((place, seat) => racers[seat]!.place ?? place);
}

/** Seat numbers from first place to last. */
export function inOrder(places: number[]): number[] {
  return [...places.keys()].sort((one, other) => places[one]! - places[other]!);
}

/** A racer's time, or why there is none yet. */
export function progressOf({ timeMs, gaveUp, present, movesNeeded }: SeatView): string {
  if (timeMs !== null) return formatTime(timeMs);
  if (gaveUp) return 'gave up';
  return present ? `${movesNeeded} to go` : 'away';
}
