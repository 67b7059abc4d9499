import {
  CONVINCING_MOVES,
  describeLayout,
  hasPegs,
  isUsualNaming,
  layoutsOf,
  odditiesOf,
  type Layout,
} from './layout.js';
import { Reading, UnreadableList } from './reading.js';
import { Scanner, type Field } from './scanner.js';
import { groupsOf, shapesOf, wordingOf } from './shape.js';

const SAMPLE_FIELDS = 1024;
/** A text that is mostly something else is no move list, even if two letters in it look like a move. */
const LEAST_COVERAGE = 0.2;
/** A layout that covers less than the best one, but this share of it, still gets a trial. */
const RIVAL_COVERAGE = 0.75;
/** Only a text in which nothing varies has more, and then they are all alike. */
const MOST_LAYOUTS_TRIED = 200;

/** How to read a text. */
export interface Choice {
  readonly wordsAreFields: boolean;
  readonly layout: Layout;
  readonly titleFields: number;
}

interface Trial extends Choice {
  readonly sample: readonly Field[];
  readonly reading: Reading;
  readonly oddities: number;
}

/**
 * Finds how to read a text from how it begins: of the layouts that cover most of it, the one whose moves are
 * legal, or stay legal longest. Throws an `UnreadableList` when there is none, or no telling between two.
 */
export function chooseReading(beginning: string, isWhole: boolean): Choice {
  const plain = trialsOn(beginning, isWhole, false);
  const isConvincing = plain[0] !== undefined && legalMoves(plain[0]) >= CONVINCING_MOVES;
  const worded = isConvincing ? [] : trialsOn(beginning, isWhole, true);
  const [best, ...rivals] = worded.length > 0 ? worded : plain;
  if (best === undefined) throw noMoves(beginning);
  if (isWhole) refuseTitledMove(best);
  if (isWhole && isWhollyLegal(best)) refuseAmbiguity(best, rivals);
  return best;
}

/** The believable readings, best first. */
function trialsOn(text: string, isWhole: boolean, wordsAreFields: boolean): Trial[] {
  const fields: Field[] = [];
  const scanner = new Scanner(
    { field: (field) => fields.push(field), prose: () => undefined },
    wordsAreFields,
  );
  scanner.write(text);
  if (isWhole) scanner.end();
  const sample = fields.slice(0, SAMPLE_FIELDS);

  const layouts = shapesOf(sample)
    .flatMap(layoutsOf)
    .filter(({ pegNames }) => !wordsAreFields || !isUsualNaming(pegNames));
  const most = layouts.reduce((most, layout) => Math.max(most, coverageOf(layout)), 0);
  const trials: Trial[] = [];
  for (const layout of worthATrial(layouts, most, sample.length)) {
    for (const titleFields of titleLengths(layout, sample)) {
      const reading = new Reading(layout, titleFields, {});
      for (const field of sample) reading.field(field);
      const oddities = odditiesOf(layout) + Number(titleFields > 0 || coverageOf(layout) < most);
      trials.push({ wordsAreFields, layout, titleFields, sample, reading, oddities });
    }
  }
  return trials
    .filter(isBelievable)
    .sort((one, other) => rank(other) - rank(one) || one.oddities - other.oddities);
}

function worthATrial(layouts: Layout[], bestCoverage: number, fields: number): Layout[] {
  const least = Math.max(bestCoverage * RIVAL_COVERAGE, fields * LEAST_COVERAGE);
  const widthOf = ({ shape }: Layout): number => shape.model.length;
  const bestWidths = new Set(layouts.filter((layout) => coverageOf(layout) === bestCoverage).map(widthOf));
  // Where moves repeat, two of them look like one wider move with some wording in it.
  const mayHideMoves = (layout: Layout): boolean =>
    layout.wording.length > 0 && widthOf(layout) > Math.min(...bestWidths);
  return layouts
    .filter((layout) => coverageOf(layout) >= least && !mayHideMoves(layout))
    .slice(0, MOST_LAYOUTS_TRIED);
}

/** Among many odd readings, one is legal for a few moves by chance. So each oddity doubles the proof needed. */
function isBelievable(trial: Trial): boolean {
  const { oddities, reading } = trial;
  if (oddities === 0) return reading.referee.moves > 0;
  const doubts = oddities + Number(reading.problem !== null);
  return legalMoves(trial) >= CONVINCING_MOVES * 2 ** (doubts - 1);
}

/** Readings that fail at once are all alike, so the likeliest layout speaks for them. */
function rank(trial: Trial): number {
  return isWhollyLegal(trial) ? SAMPLE_FIELDS : Math.max(legalMoves(trial), CONVINCING_MOVES - 1);
}

/** How many fields of the sample are in moves. On a tie, a layout that repeats beats one that does not. */
function coverageOf(layout: Layout): number {
  const moves = layout.shape.rows.filter((row) => hasPegs(layout, row)).length;
  return moves * layout.shape.model.length - (moves === 1 ? 0.5 : 0);
}

/**
 * How many fields may be a title that only looks like a move: some of those before the first usually worded
 * one. Where there is nothing but numbers, a count in front can also shift every move.
 */
function titleLengths({ shape: { model, byLine } }: Layout, sample: Field[]): number[] {
  const start = sample.indexOf(model[0]!);
  const isBare =
    !byLine && model.slice(1).every(({ value, wording }) => typeof value === 'number' && !wording);
  const last = isBare ? start + model.length - 1 : start;
  const lengths = Array.from({ length: 3 * model.length }, (_, back) => last - back);
  return [0, ...lengths.filter((length) => length > 0).reverse()];
}

function legalMoves({ reading }: Trial): number {
  return reading.referee.attempt.legalMoves;
}

function isWhollyLegal({ reading }: Trial): boolean {
  return reading.problem === null && reading.referee.attempt.fault === null;
}

function refuseAmbiguity(best: Trial, rivals: Trial[]): void {
  const { verdict } = best.reading.report();
  const rival = rivals.find(
    (trial) =>
      trial.oddities === best.oddities && isWhollyLegal(trial) && trial.reading.report().verdict !== verdict,
  );
  if (rival === undefined) return;
  const { line } = best.layout.shape.rows[0]![0]!;
  const [one, other] = [best, rival].map(({ reading, layout }) => {
    const { verdict, moves } = reading.report();
    return `${verdict} after move ${moves} (read ${describeLayout(layout)})`;
  });
  const message = `From line ${line} this has two legal readings: ${one!} or ${other!}. Print only the moves, one a line, as A->C.`;
  throw new UnreadableList('ambiguous', message, line);
}

/** A title is told from the moves by their shared wording, and a lone move shares its wording with nothing. */
function refuseTitledMove(trial: Trial): void {
  const { layout, sample, reading } = trial;
  const { moves } = reading.referee;
  if (moves >= CONVINCING_MOVES || (moves === 1 && isWhollyLegal(trial))) return;
  const [first, second] = groupsOf(sample, ({ line }) => line).filter(
    (row) => row.filter(({ value }) => layout.pegNames.includes(value)).length >= 2,
  );
  if (!first || !second || wordingOf(first, true) === wordingOf(second, true)) return;
  const { line } = first[0]!;
  const message = `Lines ${line} and ${second[0]!.line} both look like a move, in different words, so one may be a title or a trailer. Print only the moves, one a line, as A->C.`;
  throw new UnreadableList('ambiguous', message, line);
}

function noMoves(text: string): UnreadableList {
  const index = text.split(/\r\n?|\n/).findIndex((line) => line.trim() !== '');
  if (index < 0) return new UnreadableList('unreadable', 'There are no moves: the text is empty.');
  const message = `No moves found from line ${index + 1} on. A move names two pegs, as in A->C or "disk 1 from 1 to 3".`;
  return new UnreadableList('unreadable', message, index + 1);
}
