import { makePosition } from '../../../shared/notation/position.js';
import { makeCategory } from '../../../shared/records/category.js';
import { tower } from '../../../shared/rules/position.js';
import { practiceBests, soloBests, type Best } from '../../app/practice-records.js';
import type { Setup } from './setup.js';

export function categoryOf(setup: Setup): string {
  return makeCategory({ ...setup, day: null });
}

/** The time to beat. A given puzzle has none, unless Solo kept one for it. */
export function bestFor(setup: Setup): Best | null {
  const best = (!setup.given && practiceBests.value[categoryOf(setup)]) || null;
  const soloMs = soloBestFor(setup) ?? Infinity;
  return soloMs < (best?.timeMs ?? Infinity) ? { timeMs: soloMs, splitsMs: [] } : best;
}

function soloBestFor({ rules, puzzle, disks, blindfold, given }: Setup): number | undefined {
  const start = puzzle === 'tower' ? tower(disks) : puzzle === 'scramble' && given?.start;
  return start && rules === 'classic' && !blindfold ? soloBests.value[makePosition(start)] : undefined;
}

/** Keeps `best` if it is one. Its moves are kept for a ghost, unless there are far more than it needed. */
export function offerBest(setup: Setup, fewestMoves: number, moves: number, best: Required<Best>): void {
  const category = categoryOf(setup);
  if (best.timeMs >= (practiceBests.value[category]?.timeMs ?? Infinity)) return;
  const keepsLog = setup.puzzle === 'tower' && moves <= 2 * fewestMoves + 100;
  practiceBests.change({ [category]: { ...best, log: keepsLog ? best.log : undefined } });
}
