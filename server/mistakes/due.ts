import type { Mistakes } from '../../shared/api/mistakes.js';
import { parseTimedMoves } from '../../shared/notation/timed-moves.js';
import { dueMistakes, type ReviewedTry } from '../../shared/review/mistakes.js';
import { Recording } from '../../shared/review/recording.js';
import { parsePlainPuzzle } from '../../shared/rules/puzzle.js';
import { readToday } from '../daily/dailies.js';
import { readProgress } from '../players/progress.js';
import type { Services } from '../services.js';
import { readLatestTries, type LatestTry } from './latest-tries.js';

const tookWrongTurn = ({ moves, movesNeeded, fewestMoves }: LatestTry): boolean =>
  moves + movesNeeded > fewestMoves;

/** Plays each through only when it is asked for. */
function* reviewed(tries: (LatestTry & { log: string })[]): Generator<ReviewedTry> {
  for (const one of tries)
    yield { ...one, recording: new Recording(parsePlainPuzzle(one), parseTimedMoves(one.log)) };
}

export async function readDueMistakes({ database }: Services, playerId: string): Promise<Mistakes> {
  const { day } = await readToday(database);
  const { mended } = await readProgress(database.db, playerId);
  const tries = await readLatestTries(database, playerId, tookWrongTurn);
  return { day, due: dueMistakes(reviewed(tries), mended, day) };
}
