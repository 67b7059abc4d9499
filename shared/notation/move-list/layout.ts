import type { Field } from './scanner.js';
import { groupsOf, type Row, type Shape } from './shape.js';

/** Fewer moves than this prove nothing: neither that a field stays the same, nor that an odd reading is right. */
export const CONVINCING_MOVES = 3;
/** A step number may jump where a line is missing or a second solve begins. */
const STEADY_STEP_SHARE = 0.75;

type PegNames = readonly Field['value'][];
const USUAL_PEG_NAMES: readonly PegNames[] = [
  ['A', 'B', 'C'],
  [1, 2, 3],
  [0, 1, 2],
];

/** The column that names the disk, the name of the smallest disk, and whether larger ones count up or down. */
interface DiskColumn {
  readonly column: number;
  readonly smallest: number;
  readonly step: 1 | -1;
}

/** What each column of a shape means. */
export interface Layout {
  readonly shape: Shape;
  readonly from: number;
  readonly to: number;
  /** What the list calls A, B and C. */
  readonly pegNames: PegNames;
  readonly disk: DiskColumn | null;
  /** The columns that never change. */
  readonly wording: readonly number[];
}

/** Every layout that gives a meaning to all that varies in `shape`, the likeliest first. */
export function layoutsOf(shape: Shape): Layout[] {
  const { model, rows } = shape;
  const columns = model.map((_, column) => column);
  const steady = columns.filter((column) => isWording(shape, column));
  const data = columns.filter((column) => !steady.includes(column) && !isStepNumber(rows, column));
  if (data.length > 3) return [];
  const disks = columns.flatMap((column) => diskColumns(rows, column));
  return pegColumns(model, columns).flatMap(([from, to]) => {
    const namings = pegNamings(rows, from, to);
    // Between two numbered pegs, a disk's number could not be told from theirs.
    const isLettered = typeof model[from]!.value === 'string';
    const placeable = disks.filter(({ column }) => isLettered || column > from === column > to);
    return [...placeable, null].flatMap((disk) => {
      const roles = [from, to, disk?.column];
      if (new Set(roles).size < roles.length || !data.every((column) => roles.includes(column))) return [];
      const wording = steady.filter((column) => !roles.includes(column));
      return namings.map((pegNames) => ({ shape, from, to, pegNames, disk, wording }));
    });
  });
}

/** In how many ways a layout is unlike what most programs print. */
export function odditiesOf({ shape, from, to, pegNames, disk }: Layout): number {
  const isUnmarkedReversal = from > to && shape.model[from]!.direction === 0;
  return [isUnmarkedReversal, disk?.step === -1, !isUsualNaming(pegNames)].filter(Boolean).length;
}

export function isUsualNaming(pegNames: PegNames): boolean {
  return USUAL_PEG_NAMES.includes(pegNames);
}

export function hasPegs({ from, to, pegNames }: Layout, row: Row): boolean {
  return pegNames.includes(row[from]!.value) && pegNames.includes(row[to]!.value);
}

/** A field that stays the same, such as the "a" in "Move a disk". */
function isWording({ rows, model, byLine }: Shape, column: number): boolean {
  const { value } = model[column]!;
  const mayBeArticle = byLine && column < model.length - 1 && /^[AD-Z]$/.test(String(value));
  return (
    (mayBeArticle || rows.length >= CONVINCING_MOVES) && rows.every((row) => row[column]!.value === value)
  );
}

function isStepNumber(rows: readonly Row[], column: number): boolean {
  const values = rows.map((row) => row[column]!.value);
  if (!values.every((value) => typeof value === 'number')) return false;
  if (rows.length < CONVINCING_MOVES && (column > 0 || values[0]! > 1)) return false;
  const steps = values.filter((value, index) => value - 1 === values[index - 1]).length;
  return steps >= (rows.length - 1) * STEADY_STEP_SHARE;
}

/** Pairs of columns of one type, as source and target. Wording that points one way rules out the other. */
function pegColumns(model: Row, columns: number[]): [from: number, to: number][] {
  const pairs = columns.toReversed().flatMap((second) =>
    columns
      .filter((first) => first < second && typeof model[first]!.value === typeof model[second]!.value)
      .toReversed()
      .map((first): [number, number] => [first, second]),
  );
  return [
    ...pairs.filter(([, second]) => model[second]!.direction >= 0),
    ...pairs
      .filter(([, second]) => model[second]!.direction <= 0)
      .map(([first, second]): [number, number] => [second, first]),
  ];
}

function diskColumns(rows: readonly Row[], column: number): DiskColumn[] {
  const { value } = rows[0]![column]!;
  if (typeof value !== 'number' || (rows.length >= CONVINCING_MOVES && isStepNumber(rows, column))) return [];
  const zeros = rows.filter((row) => row[column]!.value === 0).length;
  return [
    // The smallest disk makes half of all moves, so a stray zero does not make a list count from 0.
    { column, smallest: value === 0 || zeros > rows.length / 4 ? 0 : 1, step: 1 },
    { column, smallest: value, step: -1 },
  ];
}

/** The usual names, and the three commonest if they are other letters or words: the first source is A. */
function pegNamings(rows: readonly Row[], from: number, to: number): PegNames[] {
  const start = rows[0]![from]!.value;
  const usual = USUAL_PEG_NAMES.filter(([name]) => typeof name === typeof start);
  const names = rows.flatMap((row) => [row[from]!.value, row[to]!.value]).filter((name) => name !== start);
  const others = groupsOf(names, (name) => name)
    .sort((one, other) => other.length - one.length)
    .slice(0, 2)
    .map(([name]) => name!);
  const own = [start, ...others.sort()];
  const isNew =
    typeof start === 'string' && own.length === 3 && !own.every((name) => usual[0]!.includes(name));
  return isNew ? [...usual, own] : usual;
}

/** `as disk, from, to; pegs 0, 1, 2 are A, B, C` */
export function describeLayout({ shape, from, to, pegNames, disk }: Layout): string {
  const roles = shape.model.flatMap((_, column) => {
    if (column === from) return 'from';
    if (column === to) return 'to';
    if (column === disk?.column) return 'disk';
    return isStepNumber(shape.rows, column) ? 'step' : [];
  });
  const parts = [`as "${roles.join(', ')}"`];
  if (pegNames !== USUAL_PEG_NAMES[0]) parts.push(`pegs ${pegNames.join(', ')} are A, B, C`);
  if (disk && (disk.smallest !== 1 || disk.step < 0)) parts.push(`disk ${disk.smallest} is the smallest`);
  return parts.join('; ');
}

/** Our number for the disk that a list calls `name`. */
export function diskNamed({ smallest, step }: DiskColumn, name: number): number {
  return (name - smallest) * step + 1;
}

/** What a list calls our disk number `disk`. */
export function nameOfDisk({ disk: column }: Layout, disk: number): number {
  return column ? column.smallest + (disk - 1) * column.step : disk;
}
