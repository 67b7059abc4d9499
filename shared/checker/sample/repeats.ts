import { groupsOf, mostly } from './groups.js';
import { mix, type Field } from '../scanner.js';

/** Prose has many wordings that come once. Only the commonest are looked at. */
const MOST_WORDINGS = 40;
const MOST_COLUMNS = 8;
const NO_PERIOD = 2 ** 29;

/** A few fields in a row, with the same wording before and between them. */
export interface Pattern {
  /** The first such fields. */
  readonly model: readonly Field[];
  /** Where wording does not show which field is first: its column, and the columns from one to the next. */
  readonly grid: { readonly column: number; readonly period: number } | null;
}

export interface Repeat extends Pattern {
  /** The index of the first field of each place where the sample has the pattern. */
  readonly starts: readonly number[];
}

export function fits({ model, grid }: Pattern, fields: readonly Field[], start: number): boolean {
  const first = fields[start]!;
  if (first.lead !== model[0]!.lead || first.isNumber !== model[0]!.isNumber) return false;
  if (grid !== null && first.column % grid.period !== grid.column) return false;
  for (let at = 1; at < model.length; at++) {
    const field = fields[start + at]!;
    if (field.gap !== model[at]!.gap || field.isNumber !== model[at]!.isNumber) return false;
  }
  return true;
}

/** Whether it is cut from one long line, such as `1 3 1 2 3 2`, with nothing to show where. */
export function isUndivided({ grid }: Pattern): boolean {
  return grid !== null && grid.period !== NO_PERIOD;
}

/** The patterns of `width` fields that a sample has. */
export function repeatsIn(fields: readonly Field[], width: number): Repeat[] {
  const everyStart = Array.from({ length: Math.max(fields.length - width + 1, 0) }, (_, start) => start);
  return groupsOf(everyStart, (start) => wordingAt(fields, start, width))
    .slice(0, MOST_WORDINGS)
    .flatMap((starts) => {
      const repeat = (starts: number[], grid: Pattern['grid']): Repeat => {
        return { model: fields.slice(starts[0], starts[0]! + width), grid, starts };
      };
      const lines = groupsOf(starts, (start) => fields[start]!.line);
      const runOn = mostly(starts, (start) => runsOn(fields, start, width));
      if (!runOn && !isSaidTwice(fields, lines, width) && !isInTwoKindsOfLine(fields, lines)) {
        const apart = starts.filter((start, at) => start >= (starts[at - 1] ?? -width) + width);
        return repeat(apart, null);
      }
      // Fields that run on with one separator are the columns of a table, or one long line.
      const longest = lines[0]!;
      const isOneLine =
        longest.length > Math.max(starts.length / 2, 2) && longest.at(-1)! - longest[0]! < longest.length;
      const period = isOneLine ? width : NO_PERIOD;
      const columnOf = (start: number): number => fields[start]!.column % period;
      return groupsOf(starts, columnOf)
        .slice(0, MOST_COLUMNS)
        .map((starts) => repeat(starts, { column: columnOf(starts[0]!), period }));
    });
}

function wordingAt(fields: readonly Field[], start: number, width: number): number {
  let hash = fields[start]!.lead;
  for (let at = start; at < start + width; at++) {
    hash = mix(mix(hash, at === start ? 0 : fields[at]!.gap), Number(fields[at]!.isNumber));
  }
  return hash;
}

/** Whether the field before or after is joined on just as these are joined to each other. */
function runsOn(fields: readonly Field[], start: number, width: number): boolean {
  const isJoined = (at: number, like: number): boolean =>
    fields[at] !== undefined && fields[at].column > 0 && fields[at].gap === fields[like]!.gap;
  return isJoined(start, start + 1) || isJoined(start + width, start + width - 1);
}

/** As `A to C` is, where a trace has both that and `call 3: A to C`. */
function isInTwoKindsOfLine(fields: readonly Field[], lines: number[][]): boolean {
  const [, second] = groupsOf(lines, ([start]) => fields[start!]!.column);
  return lines[0]!.length === 1 && second !== undefined && second.length >= Math.max(lines.length / 4, 3);
}

/** As in `A->C [A->C]`, where only the first counts. */
function isSaidTwice(fields: readonly Field[], lines: number[][], width: number): boolean {
  const isEcho = ([one, other, third]: number[]): boolean =>
    other !== undefined &&
    third === undefined &&
    fields.slice(one, one! + width).every(({ value }, at) => value === fields[other + at]!.value);
  return lines.length > 1 && lines.every(isEcho);
}
