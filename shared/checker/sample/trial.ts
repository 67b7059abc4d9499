import type { Assignment } from '../assignment.js';
import { Attempt, CONVINCING_MOVES } from '../attempt.js';
import type { ListedMove, Reading } from '../findings.js';
import { moveAt } from '../matcher.js';
import type { Field, Lexicon } from '../scanner.js';
import { fieldsOf, valuesAt, type Shape } from './shape.js';

const PARTS = ['from', 'to', 'disk'] as const;
const MOST_OTHER_SHAPES = 30;

/** The beginning of a text, scanned. */
export interface Sample {
  readonly lexicon: Lexicon;
  readonly fields: readonly Field[];
  /** The hash of the words that end each line. */
  readonly lineEnds: readonly number[];
  readonly shapes: readonly Shape[];
  readonly assignment: Assignment;
}

/** Some shapes of a sample, read as one list and played. The first is the main one. */
export interface Trial {
  readonly sample: Sample;
  readonly shapes: readonly [Shape, ...Shape[]];
  readonly reading: Reading;
  readonly rows: readonly { readonly shape: Shape; readonly start: number; readonly listed: ListedMove }[];
  readonly attempt: Attempt;
}

export function trialOf(sample: Sample, shapes: Trial['shapes'], reading: Reading): Trial {
  const rows = shapes
    .flatMap((shape) =>
      shape.starts.map((start) => ({ shape, start, listed: moveAt(shape, reading, sample.fields, start) })),
    )
    .filter((row): row is Trial['rows'][0] => row.listed !== null)
    .sort((one, other) => one.start - other.start);
  const attempt = new Attempt(sample.assignment);
  for (const { listed } of rows) attempt.play(listed);
  return { sample, shapes, reading, rows, attempt };
}

/** A shape read the usual way, unless only an unusual way works: pegs from 0, disks counted down, or the target first. */
export function bestTrialOf(sample: Sample, shape: Shape): Trial {
  const { model, from, to, disk, pegNames } = shape;
  const disks = disk === null ? [1] : (valuesAt(sample.fields, shape, disk) as number[]);
  const smallestDisk = disks.includes(0) ? 0 : 1;
  const read = (changes: Partial<Reading>): Trial => {
    const places = changes.targetFirst ? { from: to, to: from, disk } : { from, to, disk };
    const parts = PARTS.filter((part) => places[part] !== null).sort((a, b) => places[a]! - places[b]!);
    const usual = { parts, pegNames, smallestDisk, diskStep: 1, targetFirst: false } as const;
    return trialOf(sample, [shape], { ...usual, ...changes });
  };
  const usual = read({});
  // From a given start, a list that counts its pegs from 0 may never use that peg.
  if (pegNames[0] === 1 && sample.assignment.puzzle !== null && usual.attempt.solvedOn === null) {
    const fromZero = read({ pegNames: pegNames.map((_, peg) => peg) });
    const { solvedOn, legalMoves } = fromZero.attempt;
    const isBetter = solvedOn !== null || legalMoves > usual.attempt.legalMoves;
    if (fromZero.rows.length === usual.rows.length && isBetter) return fromZero;
  }
  if (usual.attempt.fault === null) return usual;
  if (disk !== null && disks.every((number) => number <= disks[0]!)) {
    const countingDown = read({ smallestDisk: disks[0]!, diskStep: -1 });
    if (proofOf(countingDown) > proofOf(usual)) return countingDown;
  }
  if (model[from]!.direction !== 0 || model[to]!.direction !== 0) return usual;
  const backwards = read({ targetFirst: true });
  return proofOf(backwards) > 0 && backwards.attempt.solvedOn !== null ? backwards : usual;
}

/** The legal moves, unless they are so few that they may be chance. */
export function proofOf({ attempt: { legalMoves } }: Trial): number {
  return legalMoves < CONVINCING_MOVES ? 0 : legalMoves;
}

/** Whether it is more than two numbers side by side. */
export function isPlainlyAMove({ model, to }: Shape): boolean {
  return typeof model[to]!.value === 'string' || model[to]!.direction !== 0;
}

/** The shapes that share no field with a list. Of two that overlap, the commoner stays. */
export function shapesBeside({ sample, shapes }: Trial): Shape[] {
  const used = new Set(shapes.flatMap(fieldsOf));
  const others: Shape[] = [];
  for (const shape of sample.shapes.toSorted((one, other) => other.starts.length - one.starts.length)) {
    if (shape.starts.some((start) => shape.model.some((_, at) => used.has(start + at)))) continue;
    for (const index of fieldsOf(shape)) used.add(index);
    if (others.push(shape) === MOST_OTHER_SHAPES) break;
  }
  return others;
}
