import type { Assignment } from '../assignment.js';
import { Attempt, CONVINCING_MOVES } from '../attempt.js';
import { doubtAbout } from './doubts.js';
import type { Problem } from '../findings.js';
import { commonest, groupsOf, mostly } from './groups.js';
import { MoveMatcher, type Notation } from '../matcher.js';
import { withOtherWordings } from './other-wordings.js';
import { lexiconsOf } from './peg-names.js';
import { isUndivided } from './repeats.js';
import { Scanner, type Field, type Lexicon } from '../scanner.js';
import { labelsDisk, shapesIn, valuesAt, type Shape } from './shape.js';
import { bestTrialOf, isPlainlyAMove, proofOf, type Sample, type Trial } from './trial.js';

const SAMPLE_FIELDS = 1024;
const PIECES_OF_WHOLE_WORDS = /[^]{1,256}[^\s,]*/g;
/** A trace of the recursion has up to twice as many calls as moves. */
const CALLS_A_MOVE = 2.5;
/** A step number, and perhaps one more number. */
const MOST_FIELDS_BETWEEN = 2;

export interface Choice {
  readonly lexicon: Lexicon;
  readonly notation: Notation;
  /** How many moves the sample has, and the line on which it ends. */
  readonly moves: number;
  readonly lastLine: number;
  /** Why this choice cannot be trusted with a verdict. */
  readonly doubt: Problem | null;
}

/**
 * Finds how a text writes its moves: the list is the shape that comes most often, and the rest is commentary.
 * Legality only breaks ties, so a wrong list is read as a right one would be.
 */
export function chooseNotation(text: string, assignment: Assignment): Choice | null {
  const candidates = lexiconsOf(text, assignment.pegs)
    .map((lexicon) => sampleOf(text, lexicon, assignment))
    .flatMap((sample) => sample.shapes.map((shape) => ({ sample, shape, weight: weightOf(sample, shape) })));
  const most = Math.max(...candidates.map(({ weight }) => weight));
  const [best] = candidates
    .filter(({ weight }) => weight === most)
    .map(({ sample, shape }) => bestTrialOf(sample, shape))
    .sort((one, other) => meritOf(other) - meritOf(one));
  if (best === undefined) return null;
  const { list, doubt } = withOtherWordings(best);
  const { lexicon, fields } = list.sample;
  const lastLine = fields.length < SAMPLE_FIELDS ? Infinity : fields.at(-1)!.line;
  const notation = notationOf(list);
  return { lexicon, notation, moves: list.rows.length, lastLine, doubt: doubt ?? doubtAbout(list) };
}

function sampleOf(text: string, lexicon: Lexicon, assignment: Assignment): Sample {
  const fields: Field[] = [];
  const lineEnds: number[] = [];
  const scanner = new Scanner(
    { field: (field) => fields.push(field), lineEnd: (_, words) => lineEnds.push(words) },
    lexicon,
  );
  for (const [piece] of text.matchAll(PIECES_OF_WHOLE_WORDS)) {
    if (fields.length >= SAMPLE_FIELDS) break;
    scanner.write(piece);
  }
  fields.splice(SAMPLE_FIELDS);
  return { lexicon, fields, lineEnds, assignment, shapes: shapesIn(fields, assignment.pegs) };
}

/** How often a shape comes. It counts for less where it looks like calls, or often names one peg twice. */
function weightOf({ fields }: Sample, shape: Shape): number {
  const { model, starts, from, to, disk, namesSpare } = shape;
  // However one long line is cut, it is the same line.
  if (isUndivided(shape)) return fields.filter(({ line }) => line === model[0]!.line).length / 2;
  const disks = disk === null ? [] : (valuesAt(fields, shape, labelsDisk(shape) ? disk : 0) as number[]);
  const countsDown =
    disks.length >= CONVINCING_MOVES &&
    disks[0]! > 1 &&
    disks[1] === disks[0]! - 1 &&
    disks.lastIndexOf(disks[0]!) === 0;
  const goingNowhere = starts.filter((start) => fields[start + from]!.value === fields[start + to]!.value);
  const weight = starts.length / CALLS_A_MOVE ** (Number(namesSpare) + Number(countsDown));
  // The rows of a drawing, such as `1 0 0`, come several to a move.
  const isDrawing =
    !isPlainlyAMove(shape) && goingNowhere.length > Math.max(starts.length / 4, CONVINCING_MOVES);
  return isDrawing ? weight / starts.length : weight;
}

/** Of shapes that come equally often, the one that stays legal longest; failing that, one that is plainly a move. */
function meritOf(trial: Trial): number {
  const isLoneLegalMove = trial.rows.length === 1 && trial.attempt.fault === null;
  return proofOf(trial) + Number(isPlainlyAMove(trial.shapes[0])) / 2 + Number(isLoneLegalMove) / 4;
}

function notationOf({ sample, shapes, reading, rows }: Trial): Notation {
  const { fields, lineEnds } = sample;
  const frequent = groupsOf([...fields.map(({ words }) => words), ...lineEnds], (words) => words)
    .filter(({ length }) => length > Math.max(rows.length / 2, 1))
    .map(([words]) => words!);
  // The first move of a shape may share its line with a prompt, so a tie goes to the last.
  const own = shapes.flatMap(({ starts, model }) =>
    model.map((_, at) => commonest(starts.map((start) => fields[start + at]!.words).reverse())[0]!),
  );
  const between = rows
    .slice(1)
    .map(({ start }, at) => start - rows[at]!.start - rows[at]!.shape.model.length);
  // Too few moves show no habit, but what lies between them must then also lie before or after them.
  const isShort = between.length < CONVINCING_MOVES;
  const { start, shape, listed } = rows.at(-1)!;
  const after = fields.slice(start + shape.model.length).filter(({ line }) => line === listed.line);
  const usual = isShort
    ? Math.min(...between, fields[rows[0]!.start]!.column + after.length)
    : commonest(between)[0]!;
  const isUsual = (count: number): boolean => (isShort ? count <= MOST_FIELDS_BETWEEN : count === usual);
  const isRegular = usual <= MOST_FIELDS_BETWEEN && mostly(between, isUsual);
  const { model } = shape;
  const isRow = ({ start, listed: { line } }: Trial['rows'][0], at: number): boolean =>
    line !== rows[at - 1]?.listed.line && line === fields[start + model.length - 1]!.line;
  const isTable =
    isRegular &&
    !isShort &&
    mostly(rows, isRow) &&
    model.every(({ words, isNumber }) => words === 0 && isNumber);
  const notation = {
    shapes,
    reading,
    usualWords: [...new Set([...own, ...frequent])],
    fieldsBetween: isRegular ? usual : Infinity,
    columns: isTable ? usual + model.length : null,
    hasHeadings: false,
  };
  const headed = { ...notation, hasHeadings: true };
  return legalMovesIn(sample, headed) >= legalMovesIn(sample, notation) + CONVINCING_MOVES
    ? headed
    : notation;
}

function legalMovesIn({ fields, assignment }: Sample, notation: Notation): number {
  const attempt = new Attempt(assignment);
  const matcher = new MoveMatcher(notation, (listed) => attempt.play(listed));
  for (const field of fields) matcher.field(field);
  matcher.end();
  return attempt.legalMoves;
}
