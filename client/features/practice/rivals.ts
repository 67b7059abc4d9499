import { msg, str } from '@lit/localize';
import { makeTimedMoves } from '../../../shared/notation/timed-moves.js';
import { fallibleSolve, LADDER, steadySolve } from '../../../shared/race/ladder.js';
import { matchingPace } from '../../../shared/records/matching-pace.js';
import { fewestMoves } from '../../../shared/rules/distance.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import { practiceProgress, type Best, type Rival, type RivalKind } from '../../app/practice-records.js';
import { preferences } from '../../app/preferences.js';
import { formatNumber } from '../../locales/format.js';

/** Null for nobody, and for a best that has yet to be set. */
export function makeRival(kind: RivalKind, puzzle: Puzzle, best: Best | null): Rival | null {
  const { rung, recent } = practiceProgress.value;
  const inTime = (timeMs: number): string => makeTimedMoves(steadySolve(puzzle, timeMs));
  const atPace = (pace: number): string => inTime((1000 * fewestMoves(puzzle)) / pace);
  const fallible = (): string => makeTimedMoves(fallibleSolve(puzzle, LADDER[rung]!, Math.random));
  switch (kind) {
    case 'nobody':
      return null;
    case 'best':
      return best && { kind, rung, log: best.log ?? inTime(best.timeMs) };
    case 'pace':
      return { kind, rung, log: atPace(preferences.value.botPace) };
    case 'match': {
      const pace = matchingPace(recent, puzzle.start.length, puzzle.rules);
      return { kind, rung, log: pace === null ? fallible() : atPace(pace) };
    }
    case 'ladder':
      return { kind, rung, log: fallible() };
  }
}

export function nameOfRival({ kind, rung }: { kind: RivalKind; rung: number }): string {
  if (kind === 'pace') return msg(str`Bot ${formatNumber(preferences.value.botPace)}/s`);
  return {
    nobody: msg('No rival'),
    best: msg('Your best'),
    match: msg('Matching bot'),
    ladder: LADDER[rung]!.name,
  }[kind];
}
