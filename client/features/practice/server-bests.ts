// Bests that were set in a room or on another device.
import { parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import type { Profile, Solve } from '../../../shared/records/answers.js';
import { makeCategory } from '../../../shared/records/category.js';
import { Recording } from '../../../shared/review/recording.js';
import { parsePlainPuzzle } from '../../../shared/rules/puzzle.js';
import { callApi } from '../../app/api.js';
import { identity } from '../../app/identity.js';
import { bestFor, categoryOf, offerBest } from './bests.js';
import type { Setup } from './setup.js';
import { withSplits } from './splits.js';

/** Takes the server's best if it is better than this browser's. */
export async function fetchBest(setup: Setup): Promise<void> {
  if (setup.given) return;
  const { token } = identity.value;
  const { bests } = await callApi<Profile>('me');
  const best = bests.find((one) => makeCategory(one) === categoryOf(setup));
  if (!best?.solveId || best.timeMs! >= (bestFor(setup)?.timeMs ?? Infinity)) return;

  const { seat, fewestMoves, ...solve } = await callApi<Solve>(`solves/${best.solveId}`);
  if (token !== identity.value.token) return;
  const recording = new Recording(parsePlainPuzzle(solve), parseTimedMoves(seat.log));
  const splitsMs = recording.needed.reduce<number[]>(
    (splits, needed, step) => withSplits(splits, fewestMoves, needed, recording.timeAt(step)),
    [],
  );
  offerBest(setup, fewestMoves, seat.moves, { timeMs: best.timeMs!, splitsMs, log: seat.log });
}
