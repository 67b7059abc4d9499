// How disks look and travel, for the full board and the small one alike.
import type { Position } from '../../../shared/rules/position.js';

/** Where a disk is: in pegs from A, and in disks above the floor. Fractions lie in between. */
export interface Spot {
  peg: number;
  level: number;
}

/** Widths are shares of a peg's column. */
const LARGEST_WIDTH = 0.94;
/** Any stouter, and disk 1 would look like a ball. */
const LEAST_WIDTH_PER_THICKNESS = 1.6;

export const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** A taller tower starts narrower, to leave a visible step from each disk to the next. */
function smallestWidth(disks: number): number {
  return Math.max(0.4, 0.56 - 0.02 * disks);
}

/** How thick each of `disks` may be, as a share of a peg's column. */
export function maxThickness(disks: number): number {
  return smallestWidth(disks) / LEAST_WIDTH_PER_THICKNESS;
}

/** The width of `disk` among `disks`, as a share of a peg's column. */
export function widthOf(disk: number, disks: number): number {
  const size = disks === 1 ? 0.5 : (disk - 1) / (disks - 1);
  return smallestWidth(disks) * (1 - size) + LARGEST_WIDTH * size;
}

/** A rainbow whose steps shrink, so that the few disks of a usual game differ most. */
export function colourOf(disk: number): string {
  const hue = 25 + 65 * (disk - 1) ** 0.8;
  // A dark yellow is mud, so yellows are lifted. Neighbours differ in shade too, which shows odd and even.
  const lightness = 0.775 + 0.06 * Math.cos((hue - 100) / 57) + (disk % 2 === 0 ? 0.035 : -0.035);
  return `oklch(${lightness} 0.135 ${hue})`;
}

/** Where each disk rests, smallest first. */
export function spotsOf(position: Position): Spot[] {
  const heights: number[] = [];
  return position
    .toReversed()
    .map((peg) => {
      const level = heights[peg] ?? 0;
      heights[peg] = level + 1;
      return { peg, level };
    })
    .reverse();
}

/** Up to `level`, over and down. A disk that is in the air already has no way up to go. */
export function pathBetween(from: Spot, to: Spot, level: number): Spot[] {
  if (Math.abs(from.peg - to.peg) <= 0.5) return [from, to];
  return [from, ...(from.level >= level ? [] : [{ peg: from.peg, level }]), { peg: to.peg, level }, to];
}
