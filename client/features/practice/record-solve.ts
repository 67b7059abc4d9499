import { parseTimedMoves } from '../../../shared/notation/timed-moves.js';
import { MIN_RANKED_DISKS } from '../../../shared/protocol/limits.js';
import { LADDER } from '../../../shared/race/ladder.js';
import { isFair, type Unranked } from '../../../shared/records/unranked.js';
import { whyUploadUnranked } from '../../../shared/records/upload.js';
import { makePlainPuzzle } from '../../../shared/rules/puzzle.js';
import { recentSolves } from '../../app/practice-records.js';
import { progress } from '../../app/progress.js';
import { queueSolve, sendSolves } from '../../app/uploads.js';
import { categoryOf, offerBest } from './bests.js';
import type { PracticeGame } from './practice-game.js';
import { practiceSettings } from './settings.js';

const RECENT_SOLVES = 100;

/** What a finished game came to. */
export interface Finish {
  game: PracticeGame;
  timeMs: number;
  /** As far as this browser can tell. The server says whether it witnessed the solve. */
  unranked: Unranked | null;
  /** When its rival finished, or would have. */
  rivalMs: number | null;
  /** It beat a bot of the ladder in a way that counts. */
  climbed: boolean;
  /** False if this browser could hold no more unsent solves. */
  isQueued: boolean;
  /** Resolves after the first try at sending it. */
  sending: Promise<void>;
}

/** Counts a finished game in this browser, and sends it to the server. */
export function recordSolve(game: PracticeGame): Finish {
  const { id, setup, puzzle, race, rival, hinted, fewestMoves, splitsMs } = game;
  const { rules, disks, blindfold } = setup;
  const [timeMs, log, endedAtMs] = [race.elapsedMs(), race.log.text(), Date.now()];
  const marks = { hinted, rehearsed: setup.given !== null, blindfold };
  const unranked = whyUploadUnranked(puzzle, { ...marks, witnessed: true, moves: race.moves, timeMs });
  const counts = isFair(unranked);
  if (counts) offerBest(setup, fewestMoves, race.moves, { timeMs, splitsMs, log });

  const rivalMs = rival && parseTimedMoves(rival.log).at(-1)!.atMs;
  const climbed = rival?.kind === 'ladder' && counts && disks >= MIN_RANKED_DISKS && timeMs < rivalMs!;
  const solve = {
    gameId: id,
    category: categoryOf(setup),
    rules,
    disks,
    fewestMoves,
    timeMs,
    unranked,
    endedAtMs,
  };
  const { recent } = recentSolves.value;
  recentSolves.change({
    recent: [solve, ...recent.filter(({ gameId }) => gameId !== id)].slice(0, RECENT_SOLVES),
  });
  if (climbed) {
    progress.add({ rung: Math.min(rival.rung + 1, LADDER.length - 1) });
    practiceSettings.change({ rung: null });
  }

  const upload = { id, ...makePlainPuzzle(puzzle), startedAtMs: endedAtMs - timeMs, log, ...marks };
  const isQueued = queueSolve({ ...upload, witness: game.witness });
  // A very short game can end before its witness has answered.
  const hadWitness = game.witness !== undefined;
  const sending = game.witnessing.then(() => {
    if (isQueued && !hadWitness && game.witness) queueSolve({ ...upload, witness: game.witness });
    return sendSolves();
  });
  return { game, timeMs, unranked, rivalMs, climbed, isQueued, sending };
}
