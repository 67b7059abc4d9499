// Brings this browser's bests in line with the server's, which rooms, other devices and Delete change too.
import { parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import { makeCategory } from '../../../shared/records/category.js';
import { Recording } from '../../../shared/review/recording.js';
import { parsePlainPuzzle } from '../../../shared/rules/puzzle.js';
import { callApi } from '../../app/api.js';
import { identity } from '../../app/identity.js';
import { syncProgress } from '../../app/progress.js';
import { bestFor, categoryOf, offerBest } from './bests.js';
import type { Setup } from './setup.js';
import { withSplits } from './splits.js';

export async function syncBests(setup: Setup): Promise<void> {
  const { token } = identity.value;
  const { bests } = await callApi('GET /api/me');
  const known = bests.find((one) => makeCategory(one) === categoryOf(setup));
  const knownMs = known?.timeMs ?? Infinity;
  const heldMs = (): number => bestFor(setup)?.timeMs ?? Infinity;
  // The server lacks this browser's best. If that is because it was deleted, the progress will say so.
  if (heldMs() < knownMs) await syncProgress();
  if (setup.given || knownMs >= heldMs()) return;

  const { seat, fewestMoves, ...solve } = await callApi('GET /api/solves/:id', { id: known!.solveId! });
  if (token !== identity.value.token) return;
  const recording = new Recording(parsePlainPuzzle(solve), parseTimedMoves(seat.log));
  const splitsMs = recording.needed.reduce<number[]>(
    (splits, needed, step) => withSplits(splits, fewestMoves, needed, recording.timeAt(step)),
    [],
  );
  offerBest(setup, fewestMoves, seat.moves, { timeMs: seat.timeMs!, splitsMs, log: seat.log });
}
