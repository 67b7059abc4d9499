import type { Move } from '../rules/move.js';
import type { Position } from '../rules/position.js';
import type { Puzzle } from '../rules/puzzle.js';
import type { RulesName } from '../rules/rule-sets.js';
import { puzzleBetween } from '../rules/shortest-way.js';
import { Assignment } from './assignment.js';
import type { DiskCount, Judgement, ListedMove } from './findings.js';
import { makeHeading, parseHeading } from './heading.js';
import { ListSplitter, type MainList } from './lists.js';
import { arePlaced } from './sample/peg-names.js';
import { PlainText } from './plain-text.js';
import { remarksIn, type Remarks } from './remarks.js';
import { reportOf, UnreadableList, type Report } from './report.js';
import { MoveSource } from './source.js';
import { diskCountOf, outcomeOf } from './verdict.js';

/** How much of a text decides how it is read, and how much is read between looks at the limits. */
const PIECE_CHARACTERS = 2 ** 16;
const MOST_CHARACTERS_WITHOUT_A_MOVE = 2 ** 20;

export interface MoveListOptions {
  /** The number of disks. It overrules what the text says. */
  readonly disks?: number | undefined;
  /** Classic unless given, or named in the list's heading. */
  readonly rules?: RulesName | undefined;
  /** The start and the goal. Given one, the other is the usual tower. */
  readonly from?: Position | undefined;
  readonly to?: Position | undefined;
  /** A longer list is refused. 2^25 unless given. */
  readonly maxMoves?: number;
  /** Hears every move, legal or not, and any that the commentary quotes in the same notation. */
  readonly onMove?: (move: Move) => void;
}

/**
 * Judges a list of moves in whatever words a program printed it, a piece of text at a time and in constant
 * memory. Every method throws an `UnreadableList` when the text can have no verdict.
 */
export class MoveListReader {
  /** The puzzle that the options ask for, if they say how many disks it has. */
  private readonly given: Puzzle | null;
  private assignment: Assignment;
  private readonly plainText = new PlainText();
  /** Made once the head of the text has been read, like `source`. */
  private lists!: ListSplitter;
  private source: MoveSource | null = null;
  /** The text is searched for remarks at its two ends: its first piece, and the pieces around and after the last move. */
  private head = '';
  private readonly tail: { text: string; line: number }[] = [];
  private charactersWithoutAMove = 0;

  constructor(private readonly options: MoveListOptions = {}) {
    const { rules = 'classic', from, to, disks = (from ?? to)?.length } = options;
    this.given = disks === undefined ? null : puzzleBetween(rules, disks, from, to);
    this.assignment = new Assignment(rules, (from ?? to) ? this.given : null);
  }

  write(text: string): void {
    for (let at = 0; at < text.length; at += PIECE_CHARACTERS) {
      this.read(this.plainText.write(text.slice(at, at + PIECE_CHARACTERS)));
    }
  }

  end(): Report {
    return reportOf(this.judge());
  }

  /** Like `end`, but with codes and values in place of sentences. */
  judge(): Judgement {
    this.read(this.plainText.end());
    const source = this.source ?? this.start();
    source.end();
    const { skippedLines = [], oddRow } = source.matcher ?? {};
    this.enforceLimits();
    const { assignment } = this;
    const list = this.lists.end(this.given !== null);
    // A finished list vouches for its rows, so that an odd one is then only a title or a time.
    if (oddRow && list.attempt.solvedOn === null) throw new UnreadableList(oddRow);
    if (!arePlaced(source.reading.pegNames, assignment)) throw new UnreadableList({ cause: 'unplaced_pegs' });
    const remarks = this.remarks(list.attempt.disks);
    const count = this.countDisks(list, remarks);
    return {
      ...outcomeOf(list, count.disks, source.reading, assignment),
      ...count,
      rules: assignment.rules,
      puzzle: assignment.puzzle,
      moves: list.moves,
      movesBefore: list.movesBefore,
      reading: source.reading,
      skippedLines: [...new Set([...skippedLines, ...list.quotedLines])].sort((one, other) => one - other),
      crashLine: remarks.crashLine,
    };
  }

  private read(text: string): void {
    if (text === '') return;
    if (this.source === null) {
      this.head += text;
      if (this.head.length > PIECE_CHARACTERS) this.start();
      return;
    }
    if (this.charactersWithoutAMove === 0) this.tail.splice(0, this.tail.length - 1);
    this.tail.push({ text, line: this.source.line });
    this.charactersWithoutAMove += text.length;
    this.source.write(text);
    this.enforceLimits();
  }

  private start(): MoveSource {
    this.readHeading();
    this.lists = new ListSplitter(this.assignment);
    const source = (this.source = new MoveSource(this.head, this.assignment, (listed) => this.play(listed)));
    source.write(this.head);
    this.enforceLimits();
    return source;
  }

  /** A heading may add to what the caller gave, but never overrule it: whoever marks sets the puzzle. */
  private readHeading(): void {
    const { puzzle, rest } = parseHeading(this.head);
    if (puzzle === null) return;
    const asked = this.given ?? { ...puzzle, rules: this.options.rules ?? puzzle.rules };
    if (makeHeading(asked) !== makeHeading(puzzle))
      throw new UnreadableList({ cause: 'other_puzzle', line: 1, puzzle });
    this.head = rest;
    this.assignment = new Assignment(puzzle.rules, puzzle);
  }

  private countDisks(list: MainList, remarks: Remarks): DiskCount {
    const { given, assignment } = this;
    if (given !== null) return { disks: given.start.length, disksFrom: 'given' };
    if (assignment.puzzle === null) return diskCountOf(list, remarks, assignment);
    return { disks: assignment.puzzle.start.length, disksFrom: 'stated', statedOn: 1 };
  }

  private play(listed: ListedMove): void {
    this.charactersWithoutAMove = 0;
    this.lists.play(listed);
    this.options.onMove?.(listed.move);
  }

  private remarks(moved: number): Remarks {
    const head = remarksIn(this.head);
    const tail = remarksIn(this.tail.map(({ text }) => text).join(''), this.tail[0]?.line);
    const { firstPicture } = this.source!;
    // One row of a drawing can pass for a picture of fewer disks.
    const pictured =
      firstPicture && firstPicture.position.length >= Math.max(moved, 2)
        ? [{ disks: firstPicture.position.length, line: firstPicture.line, isLabelled: true }]
        : [];
    return {
      counts: [...head.counts, ...pictured, ...tail.counts],
      totals: [...head.totals, ...tail.totals],
      crashLine: head.crashLine ?? tail.crashLine,
    };
  }

  private enforceLimits(): void {
    const { moves } = this.lists;
    const { maxMoves = 2 ** 25 } = this.options;
    if (moves > maxMoves) throw new UnreadableList({ cause: 'too_many_moves', limit: maxMoves });
    if (this.charactersWithoutAMove > MOST_CHARACTERS_WITHOUT_A_MOVE)
      throw new UnreadableList({ cause: 'long_gap' });
  }
}

/** Judges a list that is all in memory. */
export function checkMoveList(text: string, options?: MoveListOptions): Report {
  const reader = new MoveListReader(options);
  reader.write(text);
  return reader.end();
}
