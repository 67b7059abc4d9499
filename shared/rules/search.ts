// One breadth-first search over every position, for the puzzles that no formula solves.
import { moveOf, sourceOf, targetOf, type Move, type Peg } from './move.js';
import type { Position } from './position.js';

/** How many moves each position is from one of them, looked up by `indexOf`. */
export type DistanceTable = Uint16Array;

const UNREACHED = 0xffff;
/** The low one of each disk's two bits. */
const LOW_BITS = 0x55555555;

/** A position as a number, with two bits for each disk's peg and the smallest disk lowest. */
export function indexOf(position: Position): number {
  return position.reduceRight<number>((index, peg) => (index << 2) | peg, 0);
}

/** The fewest of `moves` that lead from `origin` to each position. */
export function searchFrom(origin: Position, moves: readonly Move[]): DistanceTable {
  const size = 4 ** origin.length;
  const distances = new Uint16Array(size).fill(UNREACHED);
  const queue = new Int32Array(size);
  const disks = LOW_BITS & (size - 1);
  const sources = Int32Array.from(moves, sourceOf);
  const targets = Int32Array.from(moves, targetOf);
  // Each peg's top disk, as that disk's low bit. An empty peg gets a bit above every disk's.
  const tops = new Int32Array(4);
  const [, ...mirrors] = symmetriesOf(origin, moves);
  queue[0] = indexOf(origin);
  distances[queue[0]] = 0;
  for (let head = 0, tail = 1; head < tail; head++) {
    const index = queue[head]!;
    const distance = distances[index]! + 1;
    for (let peg = 0; peg < 4; peg++) {
      const onPeg = disksOn(peg, index, disks) | size;
      tops[peg] = onPeg & -onPeg;
    }
    for (let move = 0; move < sources.length; move++) {
      const from = sources[move]!;
      const to = targets[move]!;
      if (tops[from]! >= tops[to]!) continue;
      const next = index ^ Math.imul(tops[from]!, from ^ to);
      if (distances[next] !== UNREACHED) continue;
      distances[next] = distance;
      queue[tail++] = next;
      for (const mirror of mirrors) {
        let mirrored = 0;
        for (let peg = 0; peg < 4; peg++) mirrored |= Math.imul(mirror[peg]!, disksOn(peg, next, disks));
        distances[mirrored] = distance;
      }
    }
  }
  return distances;
}

/** The low bits of those of `disks` that are on `peg`. */
function disksOn(peg: number, index: number, disks: number): number {
  const differs = index ^ Math.imul(peg, disks);
  return ~(differs | (differs >> 1)) & disks;
}

/**
 * The ways to relabel the pegs that change neither `origin` nor `moves`, the plain one first. Positions that differ
 * only so are equally far, which spares five sixths of the search for a tower on four pegs.
 */
function symmetriesOf(origin: Position, moves: readonly Move[]): Peg[][] {
  const orders = (pegs: Peg[]): Peg[][] =>
    pegs.length === 0
      ? [[]]
      : pegs.flatMap((peg) => orders(pegs.filter((other) => other !== peg)).map((rest) => [peg, ...rest]));
  return orders([0, 1, 2, 3]).filter(
    (order) =>
      origin.every((peg) => order[peg] === peg) &&
      moves.every((move) => moves.includes(moveOf(order[sourceOf(move)]!, order[targetOf(move)]!))),
  );
}
