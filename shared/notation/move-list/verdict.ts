import { sourceOf, targetOf, type Peg } from '../../rules/move.js';
import { MAX_DISKS } from '../../rules/position.js';
import { movesToTower } from '../../rules/classic/placements.js';
import { makeArrow } from '../move.js';
import { pegLetter } from '../position.js';
import { makeCount, makeCountOf } from '../quantity.js';
import type { Attempt, Entry, Referee } from './referee.js';

const OTHER_PEGS: readonly Peg[] = [1, 2];

export interface Verdict {
  readonly verdict: 'optimal' | 'solved' | 'unfinished' | 'illegal';
  readonly disks: number;
  /** How many moves the list has, and how many of them come before the first illegal one. */
  readonly moves: number;
  readonly legalMoves: number;
  /** The verdict's details, as a sentence. */
  readonly message: string;
  /** For a finished list: the peg of the tower, and the moves beyond the fewest. */
  readonly endsOn?: string;
  readonly extraMoves?: number;
  /** The line of the illegal move, or of an unfinished list's last. */
  readonly line?: number;
}

type DiskNamer = (disk: number) => number;

export function verdictOf(referee: Referee, givenDisks: number | undefined, nameOf: DiskNamer): Verdict {
  const { attempt, moves } = referee;
  const { fault, legalMoves, towerPeg } = attempt;
  const disks = givenDisks ?? likelyDisks(attempt, moves);
  const counts = { disks, moves, legalMoves };
  if (fault !== null) {
    const where = `Move ${makeCount(legalMoves + 1)} (line ${fault.line}), ${makeArrow(fault.move)}`;
    const message = `${where}: ${whyIllegal(attempt, fault, disks, nameOf)}.`;
    return { verdict: 'illegal', ...counts, line: fault.line, message };
  }
  const played = `${makeCountOf(disks, 'disk')}, ${makeCountOf(moves, 'move')}`;
  if (towerPeg === null || attempt.largestMoved < disks) {
    const position = attempt.board.position().slice(0, disks);
    const [toB, toC] = OTHER_PEGS.map((peg) => movesToTower(position, peg)) as [bigint, bigint];
    const rest =
      toB < toC ? `${makeCount(toB)} more would finish on B` : `${makeCount(toC)} more would finish on C`;
    const line = attempt.asSolve().lastLine;
    return {
      verdict: 'unfinished',
      ...counts,
      line,
      message: `${played}, the last on line ${line}; ${rest}.`,
    };
  }
  const endsOn = pegLetter(towerPeg);
  const extraMoves = moves - (2 ** disks - 1);
  const extra = extraMoves === 0 ? '' : ` (${makeCountOf(extraMoves, 'extra move')})`;
  const message = `${played}${extra}, ends on ${endsOn}.`;
  return { verdict: extraMoves === 0 ? 'optimal' : 'solved', ...counts, endsOn, extraMoves, message };
}

/** A legal list has the disks that it moves. One that breaks off gives only hints. */
function likelyDisks({ fault, largestMoved, board }: Attempt, moves: number): number {
  if (fault === null) return largestMoved;
  const byLength = Math.log2(moves + 1);
  if (Number.isInteger(byLength) && byLength >= Math.max(largestMoved, 3)) return byLength;
  const reachedFor = [board.top(sourceOf(fault.move)), fault.disk ?? 0].filter((disk) => disk <= MAX_DISKS);
  return Math.max(largestMoved, Math.round(byLength), ...reachedFor);
}

function whyIllegal({ board }: Attempt, { move, disk }: Entry, disks: number, nameOf: DiskNamer): string {
  const from = pegLetter(sourceOf(move));
  const top = board.top(sourceOf(move));
  if (board.check(move) === 'same_peg') return 'a move goes from one peg to another';
  if (top > disks) return `peg ${from} is empty`;
  if (disk !== null && disk !== top)
    return `the top of ${from} is disk ${nameOf(top)}, not disk ${nameOf(disk)}`;
  return `the larger disk ${nameOf(top)} cannot go on the smaller disk ${nameOf(board.top(targetOf(move)))}`;
}
