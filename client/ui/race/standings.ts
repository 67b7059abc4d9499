import { makeCountOf } from '../../../shared/notation/quantity.js';
import { isOut, rank } from '../../../shared/race/ranking.js';
import { formatTime } from '../../locales/format.js';
import type { RaceView, SeatView } from '../../connection/view.js';

/** Each racer's place: the final one where there is one, otherwise as things stand. */
export function placesIn({ racers, winner }: RaceView): number[] {
  return rank(racers, winner).map((place, seat) => racers[seat]!.place ?? place);
}

/** Seat numbers from first place to last. */
export function inOrder(places: number[]): number[] {
  return [...places.keys()].sort((one, other) => places[one]! - places[other]!);
}

/** Someone who gave up or was removed is listed last, but has no place. */
export function shownPlace(racer: SeatView, place: number): number | null {
  return isOut(racer) ? null : place;
}

export function hasFinished({ timeMs, removed }: Pick<SeatView, 'timeMs' | 'removed'>): boolean {
  return timeMs !== null && !removed;
}

/** A racer's time, or why there is none yet. Where the fewest moves win, it starts with their count. */
export function progressOf(racer: SeatView, { winner }: RaceView): string {
  const { timeMs, gaveUp, removed, present, moves, movesNeeded } = racer;
  if (removed) return 'removed';
  if (gaveUp) return 'gave up';
  const progress = timeMs !== null ? formatTime(timeMs) : present ? `${movesNeeded} to go` : 'away';
  return winner === 'fewest' ? `${makeCountOf(moves, 'move')} · ${progress}` : progress;
}
