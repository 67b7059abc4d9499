import { moveOf, type Peg } from '../rules/move.js';
import { MAX_DISKS, tower, type Position } from '../rules/position.js';
import type { ListedMove } from './findings.js';
import { UnreadableList } from './report.js';

const CHARACTERS_SEARCHED = 2 ** 12;
const LONGEST_LINE = 1000;
const MOST_LINES_A_PICTURE = 8;
/** The ways to print a peg's disks: `A: [3, 2]`, `A | 3 2` and `3 2 | | 1`. */
const IN_BRACKETS =
  /(?:\b(?<peg>[A-D])\b[^\w[({]{0,5}|\b(?:peg|tower|rod|post|pole) ?\d\W{0,3}?|^\W*\d ?: ?)?[[({](?<disks>[\d ,]*)[\])}]/gi;
const AFTER_LABEL =
  /(?:\b(?<peg>[A-D])|\b(?:peg|tower|rod|post|pole) ?\d|^ *\d(?= *:)|\b(?:source|aux\w*|helper|spare|dest\w*|target|left|middle|right)) *[:|=](?<disks>[\d ,\t]*)(?:-+|\(?empty\)?)?(?= *(?:$|[|;/]|[a-z]+ ?\d? *[:|=]))/gi;
const CELL = /^[\d "]*$|^ *-+ *$/;

/** The pegs as a program printed them. */
export interface Picture {
  readonly position: Position;
  readonly line: number;
}

interface Line {
  text: string;
  readonly number: number;
}

/** One peg's disks, and where they stand in the text. */
interface Stack {
  /** A zero is an empty place on the peg. */
  readonly disks: number[];
  readonly peg: string | undefined;
  /** What is left of its text without the label's letters and the disks, which all stacks of a picture share. */
  readonly form: string;
  readonly line: Line;
  readonly start: number;
  readonly end: number;
}

/**
 * Finds pictures of the pegs: a stack for each peg, which together hold every disk once. It hands on the text
 * with them blanked out, so that their numbers are never taken for moves.
 */
export class PictureFinder {
  line = 1;
  private partLine = '';
  private last: Picture | null = null;
  private linesApart = 0;
  /** The stacks that may begin a picture, and the lines that wait on them. */
  private stacks: Stack[] = [];
  private readonly held: Line[] = [];

  constructor(
    private readonly pegs: number,
    private readonly onPicture: (picture: Picture) => void,
  ) {}

  write(piece: string): string {
    const lines = (this.partLine + piece).split('\n');
    this.partLine = lines.pop()!;
    const text = lines.map((line) => this.readLine(line)).join('');
    return this.partLine.length > LONGEST_LINE ? text + this.end() : text;
  }

  end(): string {
    this.stacks = [];
    const text = this.release() + this.partLine;
    this.partLine = '';
    return text;
  }

  private readLine(text: string): string {
    const line = { text, number: this.line++ };
    this.held.push(line);
    if (text.length <= LONGEST_LINE) for (const stack of this.stacksOn(line)) this.add(stack);
    if (this.held.length > MOST_LINES_A_PICTURE)
      this.stacks = this.stacks.filter((stack) => stack.line !== this.held[0]);
    return this.release();
  }

  private release(): string {
    const waiting = this.stacks[0] ? this.held.indexOf(this.stacks[0].line) : this.held.length;
    return this.held.splice(0, waiting).reduce((text, line) => `${text}${line.text}\n`, '');
  }

  private stacksOn(line: Line): Stack[] {
    const { text } = line;
    const stack = (listed: string, start: number, end: number, peg?: string): Stack => {
      const marks = text.slice(start, end).replace(/\(empty\)|[\w\s,-]/g, '');
      const disks = (listed.match(/\d+/g) ?? []).map(Number);
      return { disks, peg: peg?.toUpperCase(), form: marks.slice(-2), line, start, end };
    };
    for (const form of [IN_BRACKETS, AFTER_LABEL]) {
      const found = Array.from(text.matchAll(form), ({ 0: all, index, groups }) =>
        stack(groups!.disks!, index, index + all.length, groups!.peg),
      );
      if (found.length > 0) return found;
    }
    const row = text.startsWith('|') ? text.replace(/\| *$/, '') : text;
    const cells = row.split(/[|;,\t]/).slice(-this.pegs);
    if (cells.length < this.pegs || !cells.every((cell) => CELL.test(cell))) return [];
    return cells.map((cell) => stack(cell, row.length - cells.join().length, row.length));
  }

  private add(stack: Stack): void {
    if (this.stacks.push(stack) < this.pegs) return;
    const position = this.positionOf(this.stacks);
    const line = this.stacks[0]!.line.number;
    if (position === null || this.comesEarly({ position, line })) {
      this.stacks.shift();
      return;
    }
    this.linesApart = line - (this.last?.line ?? line);
    this.last = { position, line };
    this.onPicture(this.last);
    for (const { line, start, end } of this.stacks.splice(0)) {
      line.text = line.text.slice(0, start) + ' '.repeat(end - start) + line.text.slice(end);
    }
  }

  /** A move such as `[1, 2, 3]` can hold the same numbers as the last stack of the picture that follows it. */
  private comesEarly({ position, line }: Picture): boolean {
    const { last, linesApart } = this;
    if (last === null || line - last.line !== linesApart - 1) return false;
    return position.length !== last.position.length || disksMoved(last.position, position).length > 1;
  }

  private positionOf(stacks: Stack[]): Position | null {
    const count = stacks.flatMap(({ disks }) => disks).filter(Boolean).length;
    if (count === 0 || count > MAX_DISKS) return null;
    const spacings = stacks.slice(1).map(({ line }, at) => line.number - stacks[at]!.line.number);
    if (new Set(spacings).size > 1 || new Set(stacks.map(({ form }) => form)).size > 1) return null;
    // `1, 2, 3` or `1, 2, 0` is more likely a move, unless other pictures have as many disks.
    const isFull = stacks.every(({ disks }) => disks.length === 1 || disks.some(Boolean));
    if (isFull && count !== this.last?.position.length) return null;
    const ordered = stacks.every(({ peg }) => peg)
      ? stacks.toSorted((one, other) => (one.peg! < other.peg! ? -1 : 1))
      : stacks;
    const position = Array.from({ length: count }, (_, at) =>
      ordered.findIndex(({ disks }) => disks.includes(at + 1)),
    );
    return position.includes(-1) ? null : (position as Peg[]);
  }
}

/** The pictures in the head of a text, and that text with them blanked out. */
export function picturesIn(head: string, pegs: number): { pictures: Picture[]; blanked: string } {
  const pictures: Picture[] = [];
  const finder = new PictureFinder(pegs, (picture) => pictures.push(picture));
  const opening = finder.write(head.slice(0, CHARACTERS_SEARCHED));
  // Rows such as `2,1,` pass for pictures, but have no brackets or labels, and never show one disk on another.
  const showsPile = pictures.some(({ position }) => new Set(position).size < position.length);
  const isShown =
    showsPile || (pictures.length > 0 && /[[({:|=]/.test(head.split('\n')[pictures[0]!.line - 1]!));
  if (!isShown) return { pictures: [], blanked: head };
  return { pictures, blanked: opening + finder.write(head.slice(CHARACTERS_SEARCHED)) + finder.end() };
}

/** Their indices, from 0. */
function disksMoved(before: Position, after: Position): number[] {
  return after.flatMap((peg, at) => (peg === before[at] ? [] : at));
}

/** Turns pictures into the moves between them. The first may show the start, or the first move made. */
export function movesBetweenPictures(
  start: Position | undefined,
  onMove: (move: ListedMove) => void,
): (picture: Picture) => void {
  let last = start;
  return ({ position, line }) => {
    const before = last ?? tower(position.length);
    last = position;
    const [moved, ...others] = disksMoved(before, position);
    if (others.length > 0 || position.length !== before.length)
      throw new UnreadableList({ cause: 'picture_jump', line });
    if (moved === undefined) return;
    const move = moveOf(before[moved]!, position[moved]!);
    onMove({ move, disk: moved + 1, line, apart: false, inProse: false });
  };
}
