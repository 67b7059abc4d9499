import { msg, str } from '@lit/localize';
import { isOut, rank } from '../../../shared/race/ranking.js';
import { formatTime } from '../../locales/format.js';
import { describeMoves } from '../../locales/moves.js';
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
export function progressOf(racer: SeatView, race: RaceView): string {
  if (racer.removed) return msg('removed');
  if (racer.gaveUp) return msg('gave up');
  const progress = stageOf(racer, race);
  return race.winner === 'fewest' ? `${describeMoves(racer.moves)} · ${progress}` : progress;
}

function stageOf(
  { timeMs, present, moves, movesNeeded, startDelayMs }: SeatView,
  { over }: RaceView,
): string {
  if (timeMs !== null) return formatTime(timeMs);
  if (!present) return msg('away');
  const start = formatTime(startDelayMs, 1);
  return startDelayMs > 0 && moves === 0 && !over
    ? msg(str`starts at ${start}`)
    : msg(str`${movesNeeded} to go`);
}

/** How much of the way to the goal a racer has come, from 0 to 1. */
export function shareDone({ movesNeeded }: SeatView, { fewestMoves }: RaceView): number {
  return Math.max(0, 1 - movesNeeded / fewestMoves);
}
