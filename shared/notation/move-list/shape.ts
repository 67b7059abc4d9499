import { mix, type Field } from './scanner.js';

const MOST_FIELDS_A_MOVE = 16;

/** The fields of one move. */
export type Row = readonly Field[];

/** A way in which a text repeats itself, and so may be cut into moves. */
export interface Shape {
  /** Whether a move is a line. If not, lines mean nothing: they hold many moves, or part of one. */
  readonly byLine: boolean;
  /** The places where the sample has this shape. */
  readonly rows: readonly Row[];
  /** The first row that has the commonest wording. */
  readonly model: Row;
}

/** A hash of how a row is worded. What stands before it counts only when a move is a line. */
export function wordingOf(row: Row, byLine: boolean): number {
  let hash = byLine ? row[0]!.words : 0;
  for (let column = 1; column < row.length; column++) hash = mix(hash, row[column]!.wording);
  return hash;
}

/** The lists of items that share a key, in order of first appearance. */
export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The commonest kind of line, and for every other number of fields the commonest run of that many. */
export function shapesOf(sample: readonly Field[]): Shape[] {
  const lines = groupsOf(sample, ({ line }) => line).filter(
    ({ length }) => length >= 2 && length <= MOST_FIELDS_A_MOVE,
  );
  const lineShapes = largest(groupsOf(lines, typesOf)).map((rows) => shape(rows, true));
  // A run that comes once and crosses lines is a move with its title or total, unless no line could hold a move.
  const isPlausible = ([row, again]: Row[]): boolean =>
    again !== undefined || row![0]!.line === row!.at(-1)!.line || lines.length === 0;
  const runShapes = Array.from({ length: MOST_FIELDS_A_MOVE - 1 }, (_, index) => index + 2)
    .filter((width) => !lineShapes.some(({ rows, model }) => model.length === width && rows.length > 1))
    .flatMap((width) => largest(runsOf(sample, width).filter(isPlausible)).map((rows) => shape(rows, false)));
  return [...lineShapes, ...runShapes];
}

function shape(rows: Row[], byLine: boolean): Shape {
  const [commonest] = largest(groupsOf(rows, (row) => wordingOf(row, byLine)));
  return { byLine, rows, model: commonest![0]! };
}

function typesOf(row: Row): string {
  return row.map(({ value }) => typeof value).join();
}

/** The groups that hold the most fields. */
function largest(groups: Row[][]): Row[][] {
  const sizes = groups.map((rows) => rows.length * rows[0]!.length);
  const most = Math.max(...sizes);
  return groups.filter((_, index) => sizes[index] === most);
}

/** Runs of `width` fields, grouped by their wording, without overlaps within a group. */
function runsOf(sample: readonly Field[], width: number): Row[][] {
  const runs = sample
    .map((_, start) => ({ start, row: sample.slice(start, start + width) }))
    .filter(({ row }) => row.length === width && !isSameLineTwice(row[0]!, row[1]!));
  return groupsOf(runs, ({ row }) => `${typesOf(row)} ${wordingOf(row, false)}`).map((group) => {
    let free = 0;
    return group.flatMap(({ start, row }) => {
      if (start < free) return [];
      free = start + width;
      return [row];
    });
  });
}

/** Two lines in the same words say the same thing: they are not the two halves of a move. */
function isSameLineTwice(first: Field, second: Field): boolean {
  return first.line !== second.line && first.words !== 0 && first.words === second.words;
}
