import { CodedError } from '../../coded-error.js';
import { moveOf, type Move, type Peg } from '../../rules/move.js';
import { CONVINCING_MOVES, describeLayout, diskNamed, nameOfDisk, type Layout } from './layout.js';
import { Referee, type Entry, type Solve } from './referee.js';
import type { Field, FieldSink } from './scanner.js';
import { wordingOf } from './shape.js';
import { verdictOf, type Verdict } from './verdict.js';

const MOST_LINES_NAMED = 10;
const MOST_TRAILER_MOVES = 4;

export interface ReadingOptions {
  /** The number of disks, if known. */
  readonly disks?: number | undefined;
  /** Hears every move of the list, legal or not. */
  readonly onMove?: (move: Move) => void;
}

export interface Report extends Verdict {
  /** How the list was read and what was left out, as a sentence or two. */
  readonly reading: string;
}

/** What keeps a list from having a verdict. */
export class UnreadableList extends CodedError<'unreadable' | 'ambiguous' | 'several_solves' | 'too_long'> {
  constructor(
    code: UnreadableList['code'],
    message: string,
    readonly line?: number,
  ) {
    super(code, message);
  }
}

/** One layout applied to a text: it cuts the fields into moves, has them played, and notes what is left over. */
export class Reading implements FieldSink {
  readonly referee: Referee;
  /** The first thing that could not be read. */
  problem: UnreadableList | null = null;
  private readonly usualWording: number;
  /** The fields that may be the next move, and how many of them have arrived. */
  private readonly row: Field[];
  private filled = 0;
  private lastMoveLine = 0;
  /** The first field left over since the last move. If another move follows, it lay inside the list. */
  private stray: Field | null = null;
  /** Oddly worded moves after a solve has finished or failed. They are a trailer, unless the list goes on. */
  private held: { entry: Entry; stray: Field | null }[] = [];
  private readonly skippedLines = new Set<number>();

  /** The first `titleFields` fields are passed over, whatever they look like. */
  constructor(
    readonly layout: Layout,
    private titleFields: number,
    private readonly options: ReadingOptions,
  ) {
    this.referee = new Referee(options.disks);
    this.row = [...layout.shape.model];
    this.usualWording = wordingOf(layout.shape.model, layout.shape.byLine);
  }

  field(field: Field): void {
    if (this.titleFields > 0) {
      this.titleFields--;
      this.leaveOver(field);
      return;
    }
    const { row } = this;
    row[this.filled++] = field;
    if (this.filled < row.length) return;
    if (this.readRow()) this.filled = 0;
    else {
      this.leaveOver(row[0]!);
      row.copyWithin(0, 1);
      this.filled--;
    }
  }

  prose(line: number): void {
    if (this.skippedLines.size <= MOST_LINES_NAMED) this.skippedLines.add(line);
  }

  /** The verdict once the text has ended. Throws an `UnreadableList` when there is none. */
  report(): Report {
    const solves = this.referee.severalSolves();
    if (solves !== null) throw severalSolves(solves);
    if (this.problem !== null) throw this.problem;
    for (const { line } of [...this.held.map(({ entry }) => entry), ...this.row.slice(0, this.filled)]) {
      this.prose(line);
    }
    const verdict = verdictOf(this.referee, this.options.disks, (disk) => nameOfDisk(this.layout, disk));
    return { ...verdict, reading: `Read ${describeLayout(this.layout)}.${this.describeSkipped()}` };
  }

  private readRow(): boolean {
    const { row, layout } = this;
    const { model, byLine } = layout.shape;
    const { line } = row[0]!;
    if (byLine && line !== row[row.length - 1]!.line) return false;
    for (let column = 0; column < row.length; column++) {
      if (typeof row[column]!.value !== typeof model[column]!.value) return false;
    }
    for (const column of layout.wording) if (row[column]!.value !== model[column]!.value) return false;
    const isUsual = wordingOf(row, byLine) === this.usualWording;
    const from = pegNamed(layout, row[layout.from]!);
    const to = pegNamed(layout, row[layout.to]!);
    if (from === null || to === null) {
      // Bare numbers may be a count. Anything else in the words of a move was meant as one.
      if (isUsual && (this.usualWording !== 0 || typeof model[layout.to]!.value === 'string')) {
        this.unknownPeg(row[from === null ? layout.from : layout.to]!);
      }
      return false;
    }
    const disk = layout.disk && diskNamed(layout.disk, row[layout.disk.column]!.value as number);
    this.take({ move: moveOf(from, to), disk, line }, isUsual);
    return true;
  }

  private take(entry: Entry, isUsual: boolean): void {
    const { stray, held } = this;
    const { towerPeg, legalMoves, fault } = this.referee.attempt;
    this.stray = null;
    const mayBeOver = fault !== null || (towerPeg !== null && legalMoves >= CONVINCING_MOVES);
    if (!isUsual && mayBeOver && held.length < MOST_TRAILER_MOVES) {
      held.push({ entry, stray });
      return;
    }
    if (held.length > 0) for (const earlier of held.splice(0)) this.play(earlier.entry, earlier.stray);
    this.play(entry, stray);
  }

  private play(entry: Entry, strayBefore: Field | null): void {
    if (strayBefore !== null && this.lastMoveLine > 0) {
      const how = `The moves around it read ${describeLayout(this.layout)}`;
      this.complain(strayBefore, `is not part of a whole move. ${how}.`);
    }
    this.lastMoveLine = entry.line;
    this.referee.play(entry);
    this.options.onMove?.(entry.move);
  }

  private leaveOver(field: Field): void {
    this.stray ??= field;
    this.prose(field.line);
  }

  private unknownPeg(field: Field): void {
    this.complain(field, `is not one of the pegs ${this.layout.pegNames.join(', ')}.`);
  }

  private complain({ line, value }: Field, complaint: string): void {
    this.problem ??= new UnreadableList('unreadable', `Line ${line}: "${value}" ${complaint}`, line);
  }

  private describeSkipped(): string {
    const lines = [...this.skippedLines].sort((one, other) => one - other);
    if (lines.length === 0) return '';
    return ` Skipped text on ${lines.length === 1 ? 'line' : 'lines'} ${listOf(lines)}.`;
  }
}

function pegNamed({ pegNames }: Layout, { value }: Field): Peg | null {
  return value === pegNames[0] ? 0 : value === pegNames[1] ? 1 : value === pegNames[2] ? 2 : null;
}

/** `1, 2 and 3` */
function listOf(numbers: number[]): string {
  const items = numbers.length > MOST_LINES_NAMED ? [...numbers.slice(0, MOST_LINES_NAMED), 'more'] : numbers;
  return items.join(', ').replace(/, (?=\w+$)/, ' and ');
}

function severalSolves(solves: Solve[]): UnreadableList {
  const disks = listOf(solves.map(({ disks }) => disks));
  const lines = listOf(solves.map(({ firstLine }) => firstLine));
  const message = `This holds ${solves.length} solves, of ${disks} disks, starting on lines ${lines}. Check one at a time.`;
  return new UnreadableList('several_solves', message, solves[1]!.firstLine);
}
