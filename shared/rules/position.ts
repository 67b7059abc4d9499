import { START_PEG, type Peg } from './move.js';

/** The legend's tower, and the most that the engine takes. */
export const MAX_DISKS = 64;

/**
 * Each disk's peg, smallest disk first: disk `n` is on `position[n - 1]`. A peg's disks can lie in only
 * one order, so every such list is a legal position.
 */
export type Position = readonly Peg[];

export function tower(disks: number, peg: Peg = START_PEG): Position {
  return new Array<Peg>(disks).fill(peg);
}

/** The peg that holds every disk, or null when they are spread out. */
export function towerPeg(position: Position): Peg | null {
  const [peg = null] = position;
  return position.every((other) => other === peg) ? peg : null;
}
