// How disks look and travel, for the full board and the small one alike.
import type { Position } from '../../../shared/puzzle/position.js';

/** Where a disk is: in pegs from A, and in disks above the floor. Fractions lie in between. */
export interface Spot {
  peg: number;
  level: number;
}

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** The level at which a disk clears a full tower. */
export function skyLevel(disks: number): number {
  return disks + 0.8;
}

/** The look of disk `index + 1`. Its width is a share of a peg's column. */
export function lookOf(index: number, disks: number): { width: number; colour: string } {
  const size = disks === 1 ? 0.5 : index / (disks - 1);
  const hue = 25 + size * 270;
  // A dark yellow is mud, so yellows are lifted. Neighbours differ in shade too, which shows odd and even.
  const lightness = 0.775 + 0.07 * Math.cos((hue - 100) / 57) + (index % 2 === 0 ? 0.03 : -0.03);
  return { width: 0.27 + size * 0.67, colour: `oklch(${lightness} 0.135 ${hue})` };
}

/** Where each disk rests, smallest first. */
export function spotsOf(position: Position): Spot[] {
  const heights = [0, 0, 0];
  return position
    .toReversed()
    .map((peg) => ({ peg, level: heights[peg]!++ }))
    .reverse();
}

/** Up, over and down. A disk that is in the air already has no way up to go. */
export function pathBetween(from: Spot, to: Spot, disks: number): Spot[] {
  if (Math.abs(from.peg - to.peg) <= 0.5) return [from, to];
  const level = skyLevel(disks);
  return [from, ...(from.level === level ? [] : [{ peg: from.peg, level }]), { peg: to.peg, level }, to];
}
