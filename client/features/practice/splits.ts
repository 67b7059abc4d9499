/** Quarters of the way, by the moves still needed, so that they compare on any puzzle. The finish is the fourth. */
const SPLIT_SHARES = [0.25, 0.5, 0.75];

/** `splitsMs`, with any further split that is reached at `atMs`. The same array if none is. */
export function withSplits(splitsMs: number[], fewest: number, needed: number, atMs: number): number[] {
  const reached = SPLIT_SHARES.filter((share) => fewest - needed >= share * fewest).length;
  const added = reached - splitsMs.length;
  return added > 0 ? [...splitsMs, ...new Array<number>(added).fill(atMs)] : splitsMs;
}
