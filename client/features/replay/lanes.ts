import { parsePosition } from '../../../shared/notation/position.js';
import { parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import type { RecordedSeat } from '../../../shared/records/answers.js';
import { Recording } from '../../../shared/review/recording.js';
import { towerPuzzle } from '../../../shared/rules/puzzle.js';

/** One racer of a replay. */
export interface Lane {
  seat: RecordedSeat;
  playback: Recording;
  hue: number;
}

/** Red, gold and teal are left to the marks and to the chosen racer. */
const HUES = [255, 345, 130, 300, 55, 220];

/** From first place to last. */
export function lanesOf(start: string, seats: RecordedSeat[]): Lane[] {
  const position = parsePosition(start);
  return seats
    .toSorted((one, other) => (one.place ?? seats.length + 1) - (other.place ?? seats.length + 1))
    .map((seat, index) => ({
      seat,
      playback: new Recording(
        { ...towerPuzzle('classic', position.length), start: position },
        parseTimedMoves(seat.log),
      ),
      hue: HUES[index % HUES.length]!,
    }));
}
