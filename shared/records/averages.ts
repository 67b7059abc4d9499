/** Times in the order that they were made. Null is an attempt that was not finished. */
export type Times = readonly (number | null)[];

/**
 * The average of the last `count` times as speedcubers take it: the best and the worst are dropped. One
 * unfinished attempt is the worst; with two, or with too few times, there is no average.
 */
export function averageOf(count: number, times: Times): number | null {
  const finished = times.slice(-count).filter((timeMs) => timeMs !== null);
  if (times.length < count || finished.length < count - 1) return null;
  const counting = finished.sort((one, other) => one - other).slice(1, count - 1);
  return Math.round(counting.reduce((sum, timeMs) => sum + timeMs) / counting.length);
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)]! + sorted[Math.ceil(middle)]!) / 2;
}
