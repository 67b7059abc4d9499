import { sparePeg, type Peg } from '../move.js';

/** An unfinished call of the recursion, which moves a tower of `disks`. Times are counts of moves made. */
export interface Call {
  readonly disks: number;
  readonly from: Peg;
  readonly to: Peg;
  readonly spare: Peg;
  /** Which of its three steps the call is in. */
  readonly step: 'park' | 'move' | 'bring';
  readonly stepStartsAt: bigint;
  readonly stepEndsAt: bigint;
  readonly endsAt: bigint;
}

/** The calls that lead to the next move after `moves` moves, outermost first. None once the tower has moved. */
export function callStack(disks: number, from: Peg, to: Peg, moves: bigint, startsAt = 0n): Call[] {
  const smallerTower = (1n << BigInt(disks - 1)) - 1n;
  const parkedAt = startsAt + smallerTower;
  const endsAt = parkedAt + 1n + smallerTower;
  if (moves >= endsAt) return [];
  const spare = sparePeg(from, to);
  const during = (step: Call['step'], stepStartsAt: bigint, stepEndsAt: bigint): Call => ({
    disks,
    from,
    to,
    spare,
    step,
    stepStartsAt,
    stepEndsAt,
    endsAt,
  });
  if (moves === parkedAt) return [during('move', parkedAt, parkedAt + 1n)];
  return moves < parkedAt
    ? [during('park', startsAt, parkedAt), ...callStack(disks - 1, from, spare, moves, startsAt)]
    : [during('bring', parkedAt + 1n, endsAt), ...callStack(disks - 1, spare, to, moves, parkedAt + 1n)];
}
