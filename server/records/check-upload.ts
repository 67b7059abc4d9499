import { uploadSchema } from '../../shared/api/practice.js';
import { CodedError } from '../../shared/coded-error.js';
import { makeTimedMoves, parseTimedMoves } from '../../shared/notation/timed-moves.js';
import { MAX_MOVES_PER_RACE } from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { parsePayload } from '../../shared/protocol/schemas.js';
import { DAY_MS } from '../../shared/records/day.js';
import type { Unranked } from '../../shared/records/unranked.js';
import { kindOf, whyUploadUnranked, type Upload } from '../../shared/records/upload.js';
import { Board } from '../../shared/rules/board.js';
import { fewestMoves } from '../../shared/rules/distance.js';
import { maxDisks, parsePlainPuzzle, type PlainPuzzle, type Puzzle } from '../../shared/rules/puzzle.js';
import { spansAgree, type Witness } from './witness.js';

/** In milliseconds, a little more would not fit PostgreSQL's integer. */
const MAX_SOLVE_DAYS = 20;
/** A letter and up to ten digits. */
const TIMED_MOVE = /[a-l]\d{1,10}/g;

export interface CheckedUpload extends Pick<Upload, 'id' | 'startedAtMs' | 'log' | 'blindfold'> {
  puzzle: Puzzle;
  fewestMoves: number;
  moves: number;
  timeMs: number;
  unranked: Unranked | null;
}

/** The same instant by two clocks. A device whose date is wrong still has its solves dated rightly. */
export interface Sending {
  sentAtMs: number;
  nowMs: number;
  witness: Witness;
}

/** Plays an upload's moves through the rules, and throws a `Refusal` unless they solve its puzzle. */
export function checkUpload(payload: unknown, { sentAtMs, nowMs, witness }: Sending): CheckedUpload {
  const { id, blindfold, hinted, rehearsed, ...upload } = parsePayload(uploadSchema, payload);
  const puzzle = readPuzzle(upload);
  if (upload.log.replace(TIMED_MOVE, '') !== '') throw malformed('log: Each move is a letter and its time.');
  const moves = parseTimedMoves(upload.log);
  if (moves.length > MAX_MOVES_PER_RACE) throw new Refusal('too_many_moves');
  const board = new Board(puzzle.start, puzzle.rules);
  for (const { move } of moves) {
    const refusal = board.isAt(puzzle.goal) ? 'already_done' : board.play(move);
    if (refusal !== null) throw new Refusal(refusal);
  }
  if (moves.length === 0 || !board.isAt(puzzle.goal)) throw malformed('log: The moves do not solve it.');

  const timeMs = moves.at(-1)!.atMs;
  if (timeMs > MAX_SOLVE_DAYS * DAY_MS) throw malformed(`log: A solve takes ${MAX_SOLVE_DAYS} days at most.`);
  if (upload.startedAtMs + timeMs > sentAtMs) throw malformed('startedAtMs: The solve ends in the future.');
  const firstMoveMs = moves[0]!.atMs;
  const seenAtMs = witness.read(upload.witness ?? '', id);
  const witnessed = seenAtMs !== null && spansAgree(timeMs - firstMoveMs, nowMs - seenAtMs);
  // The note comes first, as the sender's date is corrected wrongly by however long this upload took to arrive.
  const startedAtMs = seenAtMs === null ? upload.startedAtMs + nowMs - sentAtMs : seenAtMs - firstMoveMs;
  return {
    id,
    puzzle,
    blindfold,
    startedAtMs: Math.max(0, startedAtMs),
    log: makeTimedMoves(moves),
    fewestMoves: fewestMoves(puzzle),
    moves: moves.length,
    timeMs,
    unranked: whyUploadUnranked(puzzle, {
      hinted,
      rehearsed,
      blindfold,
      witnessed,
      moves: moves.length,
      timeMs,
    }),
  };
}

function readPuzzle(plain: PlainPuzzle): Puzzle {
  let puzzle: Puzzle;
  try {
    puzzle = parsePlainPuzzle(plain);
  } catch (error) {
    throw error instanceof CodedError ? malformed(error.message) : error;
  }
  const most = maxDisks({ rules: puzzle.rules, puzzle: kindOf(puzzle) });
  if (puzzle.start.length !== puzzle.goal.length) throw malformed('The start and the goal differ in disks.');
  if (puzzle.start.length > most) throw malformed(`Such a puzzle has ${most} disks at most.`);
  return puzzle;
}

function malformed(message: string): Refusal {
  return new Refusal('malformed', message);
}
