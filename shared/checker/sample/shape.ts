import { MAX_DISKS } from '../../rules/position.js';
import { CONVINCING_MOVES } from '../attempt.js';
import type { PegName } from '../findings.js';
import { mostly } from './groups.js';
import { pegNamesOf } from './peg-names.js';
import { isUndivided, repeatsIn, type Repeat } from './repeats.js';
import { COMMA_GAP, type Field } from '../scanner.js';

/** Where the two pegs and the disk stand among a few fields. A `filler` is a step, the spare peg or a repeat. */
interface Arrangement {
  readonly width: number;
  readonly pegs: readonly [number, number];
  readonly disk: number | null;
  readonly filler?: number;
}

/** The likeliest first. */
const ARRANGEMENTS: readonly Arrangement[] = [
  { width: 3, pegs: [1, 2], disk: 0 },
  { width: 3, pegs: [0, 1], disk: 2 },
  { width: 3, pegs: [0, 2], disk: 1 },
  { width: 2, pegs: [0, 1], disk: null },
  { width: 4, pegs: [1, 3], disk: 0, filler: 2 },
  { width: 3, pegs: [0, 2], disk: null, filler: 1 },
  { width: 3, pegs: [1, 2], disk: null, filler: 0 },
];

/** A pattern that could be a move, and the places of its parts. */
export interface Shape extends Repeat {
  readonly from: number;
  readonly to: number;
  readonly disk: number | null;
  readonly pegNames: readonly PegName[];
  /** Whether it also names the third peg, as a call of the recursion does. */
  readonly namesSpare: boolean;
}

/** Every shape in a sample. This goes by form alone, never by whether the moves are legal. */
export function shapesIn(fields: readonly Field[], pegs: number): Shape[] {
  const repeats = new Map([2, 3, 4].map((width) => [width, repeatsIn(fields, width)]));
  const named = (known?: readonly PegName[]): Shape[] =>
    ARRANGEMENTS.flatMap((arrangement) =>
      repeats
        .get(arrangement.width)!
        .flatMap((repeat) => shapeOf(fields, repeat, arrangement, pegs, known) ?? []),
    );
  // A rare wording may not use all of a list's own names, so it borrows those of the commonest.
  const [main] = named().sort((one, other) => other.starts.length - one.starts.length);
  const shapes = named(main && !['A', 0, 1].includes(main.pegNames[0]!) ? main.pegNames : undefined);
  // A list that names its disks is held to them: no shape that says less may take its fields.
  const detail = (shape: Shape): number =>
    shape.disk === null || isUndivided(shape) ? 0 : labelsDisk(shape) ? 2 : 1;
  const claims = shapes
    .filter((shape) => detail(shape) > 0)
    .map((shape) => ({ shape, taken: new Set(fieldsOf(shape)) }));
  return shapes.filter(
    (shape) =>
      !claims.some(
        ({ shape: other, taken }) =>
          detail(other) > detail(shape) &&
          mostly(shape.starts, (start) => taken.has(start + shape.from), labelsDisk(other) ? undefined : 0.8),
      ),
  );
}

/** The indices of all the fields that a shape takes. */
export function fieldsOf({ starts, model }: Shape): number[] {
  return starts.flatMap((start) => model.map((_, at) => start + at));
}

export function valuesAt(fields: readonly Field[], { starts }: Repeat, place: number): PegName[] {
  return starts.map((start) => fields[start + place]!.value);
}

/** Whether the word "disk" stands before the disk's number. */
export function labelsDisk({ model, disk }: Shape): boolean {
  return disk !== null && model[disk]!.isDisk;
}

function shapeOf(
  fields: readonly Field[],
  repeat: Repeat,
  arrangement: Arrangement,
  pegCount: number,
  known?: readonly PegName[],
): Shape | null {
  if (!mayBePegs(repeat, arrangement) || !mayBeDisk(repeat, arrangement)) return null;
  const { model } = repeat;
  const { pegs, disk, filler } = arrangement;
  const isReversed = model[pegs[1]]!.direction < 0 && model[pegs[0]]!.direction >= 0;
  const [from, to] = isReversed ? [pegs[1], pegs[0]] : pegs;
  const [sources, targets] = [valuesAt(fields, repeat, from), valuesAt(fields, repeat, to)];
  const mentions = sources.flatMap((source, row) => [source, targets[row]!]);
  const pegNames = mentions.every((name) => known?.includes(name)) ? known : pegNamesOf(mentions, pegCount);
  if (countsUp(sources)) return null;
  if (!pegNames || ![sources, targets].every((names) => mostly(names, (name) => pegNames.includes(name))))
    return null;

  const isSpare = (value: PegName | undefined, row: number): boolean =>
    pegNames.includes(value ?? '') && value !== sources[row] && value !== targets[row];
  const [before, after] = [neighbours(fields, repeat, -1), neighbours(fields, repeat, model.length)];
  const fillers = filler === undefined ? [] : valuesAt(fields, repeat, filler);
  const fillerIsSpare = filler !== 0 && mostly(fillers, isSpare);
  const isConstant = fillers.length > 1 && new Set(fillers).size === 1;
  const isDiskAgain = disk !== null && fillers.join() === valuesAt(fields, repeat, disk).join();
  const mayFill =
    filler === 0
      ? countsUp(fillers)
      : fillerIsSpare
        ? model[pegs[1]]!.direction !== 0
        : isConstant || isDiskAgain;
  if (filler !== undefined && !mayFill) return null;
  if (disk !== null) {
    const disks = valuesAt(fields, repeat, disk);
    const isThirdPeg = disks.length > CONVINCING_MOVES && disks.every(isSpare);
    // A number after the pegs with more than a step number after it belongs to what follows.
    const more = after.flatMap((field) => field?.value ?? []);
    const startsMore = disk > pegs[1] && mostly(after, Boolean) && !countsUp(more);
    if (isThirdPeg || startsMore || !(model[disk]!.isDisk || goUpAndDown(disks as number[]))) return null;
  }

  const isSpareBeside = (beside: (Field | undefined)[]): boolean =>
    (beside.length > 1 || model[to]!.direction !== 0 || typeof sources[0] === 'string') &&
    mostly(beside, (field, row) => !field?.isDisk && isSpare(field?.value, row));
  const isInCall = repeat.grid !== null && model[1]!.words === 0 && model[1]!.lead !== 0;
  const namesSpare =
    isInCall || fillerIsSpare || isSpareBeside(after) || (pegs[0] === 0 && isSpareBeside(before));
  return { ...repeat, from, to, disk, pegNames, namesSpare };
}

/** For each occurrence, the field just before or after it on its line, unless that is part of another move. */
function neighbours(
  fields: readonly Field[],
  { starts, model }: Repeat,
  place: number,
): (Field | undefined)[] {
  const isStart = new Set(starts);
  return starts.map((start) => {
    const field = fields[start + place];
    const next = fields[start + place + 1];
    const isTaken =
      place < 0
        ? isStart.has(start - model.length) || field?.direction === 1
        : isStart.has(start + place) || (next?.direction === 1 && next.column > 0 && !model.at(-1)!.isDisk);
    return field?.line === fields[start]!.line && !isTaken ? field : undefined;
  });
}

function mayBePegs({ model }: Repeat, { pegs, disk }: Arrangement): boolean {
  const [one, other] = [model[pegs[0]]!, model[pegs[1]]!];
  if (typeof one.value !== typeof other.value) return false;
  // "Disk 1 to peg 3" names one peg.
  const namesDisk = other.isDisk || (one.isDisk && one.lead !== 0 && other.words !== 0);
  if (typeof one.value === 'number' && namesDisk) return false;
  // A move is spread over lines only in an array, or with a line and a label for each field or each peg.
  const lines = new Set(model.map(({ line }) => line)).size;
  const hasLabels = one.direction * other.direction < 0 && (disk === null || model[disk]!.isDisk);
  return (
    lines === 1 ||
    (hasLabels
      ? lines === model.length || (model.length === 4 && one.line === model[0]!.line && model[2]!.isDisk)
      : model.slice(1).every(({ gap }) => gap === COMMA_GAP))
  );
}

function mayBeDisk({ model, starts }: Repeat, { pegs, disk }: Arrangement): boolean {
  if (disk === null) return true;
  const [one, other, field] = [model[pegs[0]]!, model[pegs[1]]!, model[disk]!];
  const isBetween = disk > pegs[0] && disk < pegs[1];
  if (typeof field.value !== 'number' || (isBetween && one.direction === 0 && other.direction < 0))
    return false;
  if (field.isDisk) return true;
  const isJoinedAlike = model[1]!.gap === model[2]!.gap;
  const isProven = isJoinedAlike || starts.length >= CONVINCING_MOVES;
  if (typeof one.value === 'string')
    return isBetween ? isJoinedAlike || other.direction !== 0 || field.direction > 0 : disk === 0 || isProven;
  // Between numbered pegs, except in a table, or beside "from", "to" or an arrow, a number is a peg.
  if (
    (isBetween && !(isJoinedAlike && other.lead === 0)) ||
    field.direction !== 0 ||
    (disk === 0 && one.direction > 0)
  )
    return false;
  return isProven || (disk === 0 && other.direction !== 0);
}

/** A step number. */
function countsUp(values: readonly PegName[]): boolean {
  return values.length >= CONVINCING_MOVES && values.every((value, at) => value === Number(values[0]) + at);
}

/** Disks go up and down, and come again. Steps and clocks go one way, and the 1 of "move 1 disk" stays. */
function goUpAndDown(values: readonly number[]): boolean {
  if (!mostly(values, (value) => value <= MAX_DISKS) || Math.min(...values) > 3) return false;
  if (values.length < CONVINCING_MOVES) return values[0] !== values[1];
  const steps = values.slice(1).map((value, at) => value - values[at]!);
  const isSteady = [1, 0, -1].some(
    (usual) => steps.filter((step) => step === usual).length > steps.length * 0.75,
  );
  return !isSteady && new Set(values).size < values.length && steps.some((step) => step < 0);
}
