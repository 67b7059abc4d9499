// A program that several devices and tabs may edit. An edit replaces only the text that its writer was shown.

export interface Version {
  /** The editor that wrote it: one opening of the program, in one tab. */
  writer: string;
  /** Later than everything that its writer knew of, whatever the date on their device. */
  savedAtMs: number;
  source: string;
}

export interface SavedProgram {
  /** Newest first. There are several when none of their writers saw the others. */
  versions: Version[];
  /** For each writer, the `savedAtMs` up to which their versions have been replaced. */
  replaced: Record<string, number>;
}

export const NO_PROGRAM: SavedProgram = { versions: [], replaced: {} };

/** A version that turns up after this many later writers is offered again, rather than lost. */
const REMEMBERED_WRITERS = 20;

export function mergePrograms(one: SavedProgram, other: SavedProgram): SavedProgram {
  const replaced = new Map(Object.entries(one.replaced));
  for (const [writer, untilMs] of Object.entries(other.replaced))
    replaced.set(writer, Math.max(untilMs, replaced.get(writer) ?? 0));
  const versions = [...one.versions, ...other.versions]
    .filter(({ writer, savedAtMs }) => savedAtMs > (replaced.get(writer) ?? 0))
    .sort((a, b) => b.savedAtMs - a.savedAtMs || (a.writer < b.writer ? -1 : 1));
  const latest = [...replaced].sort(([a, aMs], [b, bMs]) => bMs - aMs || (a < b ? -1 : 1));
  const writers = new Set<string>();
  return {
    versions: versions.filter(({ writer }) => !writers.has(writer) && writers.add(writer)),
    replaced: Object.fromEntries(latest.slice(0, REMEMBERED_WRITERS)),
  };
}

/** What is merged into a program so that `source` takes the place of the versions that were `seen`. */
export function editOf(seen: Version[], writer: string, source: string, nowMs: number): SavedProgram {
  const savedAtMs = Math.max(nowMs, ...seen.map((version) => version.savedAtMs + 1));
  return {
    versions: [{ writer, savedAtMs, source }],
    replaced: Object.fromEntries(seen.map((version) => [version.writer, version.savedAtMs])),
  };
}
