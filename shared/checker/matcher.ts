import { moveOf, type Peg } from '../rules/move.js';
import type { ListedMove, Problem, Reading } from './findings.js';
import { fits } from './sample/repeats.js';
import type { Field, FieldSink } from './scanner.js';
import type { Shape } from './sample/shape.js';

/** Room for the widest shape, and a few fields before it. */
const RECENT_FIELDS = 8;
const MOST_SKIPPED_LINES = 16;

/** How to find the moves of one text. */
export interface Notation {
  /** Most lists have one shape. Some word the smallest disk's moves differently. */
  readonly shapes: readonly Shape[];
  readonly reading: Reading;
  /** The hashes of the words that come with every move. Any others are commentary. */
  readonly usualWords: readonly number[];
  /** How many fields, such as a step number, lie between two moves. Infinite where that varies. */
  readonly fieldsBetween: number;
  /** How many fields each row has, where the list is a table. */
  readonly columns: number | null;
  /** Whether a move that commentary leads up to only heads a part of the list: `Stage 1, A to B:`. */
  readonly hasHeadings: boolean;
}

export function moveAt(
  shape: Shape,
  reading: Reading,
  fields: readonly Field[],
  start: number,
): ListedMove | null {
  const from = pegOf(reading, fields[start + shape.from]!);
  const to = pegOf(reading, fields[start + shape.to]!);
  if (from < 0 || to < 0) return null;
  const move = reading.targetFirst ? moveOf(to as Peg, from as Peg) : moveOf(from as Peg, to as Peg);
  const named = shape.disk === null ? null : (fields[start + shape.disk]!.value as number);
  const disk = named === null ? null : (named - reading.smallestDisk) * reading.diskStep + 1;
  return { move, disk, line: fields[start]!.line, apart: false, inProse: false };
}

/** `indexOf`, which is slower over names of mixed types. */
function pegOf({ pegNames }: Reading, { value }: Field): number {
  let peg = pegNames.length - 1;
  while (peg >= 0 && pegNames[peg] !== value) peg--;
  return peg;
}

/** Picks the moves out of a stream of fields, and notes the commentary around them. */
export class MoveMatcher implements FieldSink {
  /** The first thing that was meant as a move and is none. */
  problem: Problem | null = null;
  /** The first row of a table that has too few cells or too many. */
  oddRow: Problem | null = null;
  readonly skippedLines: number[] = [];
  /** The latest fields since the last move, and how many there have been. */
  private readonly recent: Field[] = [];
  private unused = 0;

  /** The last move waits for the rest of its line, which may be commentary. */
  private last: ListedMove | null = null;
  private lastLine = 0;
  private proseLine = 0;

  constructor(
    private readonly notation: Notation,
    private readonly onMove: (move: ListedMove) => void,
  ) {}

  field(field: Field): void {
    const { recent, notation } = this;
    this.noteWords(field.line, field.words);
    if (this.unused >= RECENT_FIELDS) recent.shift();
    const count = Math.min(++this.unused, RECENT_FIELDS);
    recent[count - 1] = field;
    for (let at = 0; at < notation.shapes.length; at++) {
      const shape = notation.shapes[at]!;
      const start = count - shape.model.length;
      if (start >= 0 && fits(shape, recent, start) && this.take(shape, start)) return;
    }
  }

  lineEnd(line: number, words: number, fields: number): void {
    this.noteWords(line, words);
    if (fields > 1 && fields !== (this.notation.columns ?? fields) && this.proseLine !== line)
      this.oddRow ??= { cause: 'maybe_move', line };
    if (line !== this.lastLine && this.skippedLines.length < MOST_SKIPPED_LINES) this.skippedLines.push(line);
  }

  end(): void {
    if (this.last !== null) this.onMove(this.last);
  }

  private noteWords(line: number, words: number): void {
    if (words === 0 || this.notation.usualWords.includes(words)) return;
    this.proseLine = line;
    if (this.last?.line === line) this.last.inProse = true;
  }

  private take(shape: Shape, start: number): boolean {
    const { recent, last, skippedLines, notation } = this;
    const move = moveAt(shape, notation.reading, recent, start);
    if (move === null) {
      this.noteUnknownPeg(shape, start);
      return false;
    }
    move.inProse = this.proseLine >= move.line;
    if (move.inProse && notation.hasHeadings) return false;
    if (last !== null) {
      const hasCommentary = this.proseLine >= last.line;
      move.apart = hasCommentary && move.line > last.line;
      const extra = this.unused - shape.model.length - notation.fieldsBetween;
      if (extra > 0 && !hasCommentary) this.noteBrokenMove(shape, recent[Math.max(start - extra, 0)]!);
      this.onMove(last);
    }
    while (skippedLines.length > 0 && skippedLines.at(-1)! >= move.line) skippedLines.pop();
    this.last = move;
    this.lastLine = recent[start + shape.model.length - 1]!.line;
    if (notation.columns !== null && this.lastLine !== move.line)
      this.problem ??= { cause: 'maybe_move', line: move.line };
    this.unused = 0;
    return true;
  }

  /** A stray field between two moves, with no words but a move's, is what is left of a third. */
  private noteBrokenMove({ model }: Shape, { line, value, words }: Field): void {
    if (words === 0 || model.some((field) => field.words === words))
      this.problem ??= { cause: 'broken_move', line, value };
  }

  /** Bare numbers may be a count or a time. Anything else in the shape of a move was meant as one. */
  private noteUnknownPeg({ from, to }: Shape, start: number): void {
    const { pegNames } = this.notation.reading;
    const pegs = [this.recent[start + from]!, this.recent[start + to]!];
    const { line, value } = pegs.find((peg) => !pegNames.includes(peg.value))!;
    const isBare =
      typeof value === 'number' &&
      value > pegNames.length + 1 &&
      pegs.every(({ words, direction }) => words === 0 && direction === 0);
    if (!isBare && this.proseLine !== line) this.problem ??= { cause: 'unknown_peg', line, value, pegNames };
  }
}
