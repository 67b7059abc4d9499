import { PEGS } from '../../shared/puzzle/move.js';
import type { Position } from '../../shared/puzzle/position.js';
import { movesNeeded } from '../../shared/solver/placements.js';
import type { Random } from './random.js';

/** As shares of a tower's length, so that one scramble's time compares with another's. */
const SHORTEST = 0.7;
const LONGEST = 0.85;

export function scramble(disks: number, random: Random): Position {
  const towerMoves = 2 ** disks - 1;
  const fewest = Math.max(1, Math.floor(SHORTEST * towerMoves));
  const most = Math.ceil(LONGEST * towerMoves);
  // About one draw in five lands in the band.
  for (;;) {
    const position = Array.from({ length: disks }, () => PEGS[random.pick(PEGS.length)]!);
    const needed = movesNeeded(position);
    const isTower = disks > 1 && position.every((peg) => peg === position[0]);
    if (needed >= fewest && needed <= most && !isTower) return position;
  }
}
