// What this browser keeps of its player's practice, so that none of it waits for the server. A best goes only when the
// server says that the history was deleted, and never because the server lacks it: a backup may have been restored.
import type { SavedLocalRace } from '../../shared/race/local-race.js';
import type { PacedAttempt } from '../../shared/records/matching-pace.js';
import type { Upload } from '../../shared/records/upload.js';
import type { PlainPuzzle } from '../../shared/rules/puzzle.js';
import { Stored } from './storage.js';

export interface Best {
  timeMs: number;
  /** When it was a quarter, a half and three quarters of the way. */
  splitsMs: number[];
  /** Timed moves, kept only for a tower. */
  log?: string;
}

export interface RecentSolve extends PacedAttempt {
  gameId?: string;
  category: string;
  timeMs: number;
  endedAtMs: number;
}

export type RivalKind = 'nobody' | 'best' | 'pace' | 'match' | 'ladder' | 'program';

export interface Rival {
  kind: Exclude<RivalKind, 'nobody'> | 'ghost';
  /** A ghost's player. */
  name?: string;
  face?: number | null;
  /** The countdown before the clock starts, for a rival whose own did not start at their first move. */
  leadInMs?: number | null;
  /** Which of the ladder's bots, if it is one. */
  rung: number;
  /** Its whole solve, as timed moves. */
  log: string;
}

/** Its `startedAtMs` goes by the date. */
export interface SavedGame extends SavedLocalRace {
  id?: string;
  /** The server's note of its first move. */
  witness?: string;
  /** The address that it goes on at. */
  address: string;
  puzzle: PlainPuzzle;
  rival: Rival | null;
  hinted: boolean;
  splitsMs: number[];
}

/** By category. One that was set from a given position has that too: `scramble-3-from-ABB`. */
export const practiceBests = new Stored<Partial<Record<string, Best>>>('practice-bests', {});

/** Newest first. */
export const recentSolves = new Stored('recent-solves', { recent: [] as RecentSolve[] });

/** The game in hand, and the id of the last one to end, by which another tab knows to drop it. */
export const savedGame = new Stored<{ game: SavedGame | null; endedId?: string }>('practice-game', {
  game: null,
});

/** Oldest first. */
export const unsentSolves = new Stored<{ solves: Upload[] }>('unsent-solves', { solves: [] });

/** For a history that was deleted on another device. Solves that ended after `untilMs` are none of it. */
export function forgetDeleted(untilMs: number): void {
  practiceBests.replace({});
  const recent = recentSolves.value.recent.filter(({ endedAtMs }) => endedAtMs > untilMs);
  recentSolves.replace({ recent });
}

/** Comes before a change of player or a deletion, so that nothing of this player's is sent afterwards. */
export function forgetPractice(): void {
  unsentSolves.replace({ solves: [] });
  savedGame.replace({ game: null });
  forgetDeleted(Infinity);
}
