// Where a solve lost its time. Each finding's `step` is the position to look at.
import { median } from '../records/averages.js';
import type { Playback } from './playback.js';

export interface WrongTurn {
  step: number;
  /** All of a finished solve's add up to its moves over the minimum. */
  lostMoves: number;
  lostMs: number;
}

export interface Hesitation {
  step: number;
  pauseMs: number;
}

export interface Split {
  step: number;
  disk: number;
  atMs: number;
}

const HESITATIONS_SHOWN = 5;
/** A pause is a hesitation from this many times the solve's usual one. */
const HESITATION_RATIO = 1.5;
/** The last two disks are home within three moves. */
const SMALLEST_SPLIT_DISK = 3;

/** A wrong turn begins with a move that gains nothing, and lasts until the solve is closer than ever before. */
export function wrongTurns(playback: Playback): WrongTurn[] {
  const { needed } = playback;
  const turns: WrongTurn[] = [];
  let step = 0;
  for (let end = 0; end < needed.length; end++) {
    const goesOn = end + 1 < needed.length && needed[end + 1]! >= needed[step]!;
    if (goesOn) continue;
    if (end > step) {
      const lostMoves = end - step + needed[end]! - needed[step]!;
      turns.push({ step, lostMoves, lostMs: playback.timeAt(end) - playback.timeAt(step) });
    }
    step = end + 1;
  }
  return turns;
}

/** The longest pauses before a move, longest first. */
export function hesitations(playback: Playback): Hesitation[] {
  const pauses = playback.moves.map(({ atMs }, step) => ({ step, pauseMs: atMs - playback.timeAt(step) }));
  const usualMs = median(pauses.map(({ pauseMs }) => pauseMs));
  return pauses
    .filter(({ pauseMs }) => pauseMs > HESITATION_RATIO * usualMs)
    .sort((one, other) => other.pauseMs - one.pauseMs)
    .slice(0, HESITATIONS_SHOWN);
}

/** When each large disk came home for good, largest first. */
export function splits(playback: Playback): Split[] {
  const { needed, disks } = playback;
  const found: Split[] = [];
  for (let disk = disks; disk >= Math.min(disks, SMALLEST_SPLIT_DISK); disk--) {
    // Fewer than 2^(disk - 1) moves are needed exactly when this disk and all larger ones are home.
    const step = needed.findLastIndex((moves) => moves >= 2 ** (disk - 1)) + 1;
    if (step > 0 && step < needed.length) found.push({ step, disk, atMs: playback.timeAt(step) });
  }
  return found;
}
