import type { Assignment } from './assignment.js';
import { Attempt } from './attempt.js';
import type { ListedMove } from './findings.js';
import { UnreadableList } from './report.js';
import { CONVINCING_MOVES } from './shape.js';

/** A second list clashes with the first within two moves, unless it opens with a detour. */
const MOVES_TO_CLASH = 8;
const MOST_LISTS = 1000;

/** Moves that may be a list of their own: `alone` ends where the next begins, and `onward` plays on into it. */
interface Part {
  readonly alone: Attempt;
  readonly onward: Attempt;
}

/** Parts with no commentary between them. Unless they are several solves, they are one list that goes wrong. */
interface Passage extends Part {
  readonly lists: Attempt[];
  readonly moves: number;
}

export interface MainList {
  readonly attempt: Attempt;
  readonly moves: number;
  readonly movesBefore: number;
  /** Where moves stand that only quote the list. */
  readonly quotedLines: readonly number[];
}

/**
 * Plays moves as one list. Where that fails just after a tower or some commentary, another list may have begun
 * there: a second solve, an example or a legend.
 */
export class ListSplitter {
  moves = 0;
  private readonly parts: Part[] = [];
  private current: Attempt;
  /** The last place where another list may have begun, and the moves since. */
  private seam: { before: Attempt; since: ListedMove[] } | null = null;

  constructor(private readonly assignment: Assignment) {
    this.current = new Attempt(assignment);
  }

  play(listed: ListedMove): void {
    this.moves++;
    this.advance(listed);
  }

  /** The list to judge. Throws an `UnreadableList` when there are several. */
  mainList(): MainList {
    this.refuseDoubtfulEnding();
    const passages = passagesOf([...this.parts, { alone: this.current, onward: this.current }]);
    const longest = passages.reduce((best, passage) => (passage.moves > best.moves ? passage : best));
    const mayQuote = (passage: Passage): boolean =>
      passage !== longest && longest.moves >= CONVINCING_MOVES && longest.alone.legalMoves > 0;
    const different = passages.filter(
      (passage) => !(mayQuote(passage) && passage.alone.repeats(longest.alone)),
    );
    if (areSeveralSolves(different.flatMap(({ lists }) => lists))) {
      throw severalSolves(passages.flatMap(({ lists }) => lists));
    }
    const kept = different.filter((passage) => !(mayQuote(passage) && isExample(passage, longest)));
    const [main, ...rest] = kept as [Passage, ...Passage[]];
    const rival = rest.find(({ alone }) => alone.legalMoves >= CONVINCING_MOVES);
    if (rival)
      throw new UnreadableList({
        cause: 'two_lists',
        line: main.alone.first!.line,
        otherLine: rival.alone.first!.line,
      });
    const quotes = passages.filter((passage) => !kept.includes(passage));
    return {
      attempt: rest.length === 0 ? main.alone : main.onward,
      moves: movesIn(kept),
      movesBefore: movesIn(passages.slice(0, passages.indexOf(main))),
      quotedLines: quotes.flatMap(({ alone }) => [alone.first!.line, alone.lastLine]),
    };
  }

  private advance(listed: ListedMove): void {
    const { current } = this;
    if (this.seam !== null && this.seam.since.length >= MOVES_TO_CLASH) this.seam = null;
    const followsTower = current.solvedOn !== null && this.seam?.since[0]!.apart !== true;
    if ((listed.apart || followsTower) && current.moves > 0 && this.parts.length < MOST_LISTS) {
      this.seam = { before: current.snapshot(), since: [] };
    }
    current.play(listed);
    if (this.seam === null) return;
    const { before, since } = this.seam;
    since.push(listed);
    if (current.fault === null) return;
    this.parts.push({ alone: before, onward: current });
    this.current = new Attempt(this.assignment);
    this.seam = null;
    for (const again of since) this.advance(again);
  }

  /** After a tower, `Done: A to C` is a remark or the first move of one more disk. */
  private refuseDoubtfulEnding(): void {
    if (this.seam === null || this.current.solvedOn !== null) return;
    const { before, since } = this.seam;
    if (
      before.solvedOn !== null &&
      since.every(({ inProse, disk }) => inProse && disk === null) &&
      since[0]!.apart
    ) {
      throw new UnreadableList({ cause: 'maybe_move', line: since[0]!.line });
    }
  }
}

function passagesOf(parts: Part[]): Passage[] {
  const groups: Part[][] = [];
  for (const part of parts) {
    if (groups.length === 0 || part.alone.first!.apart) groups.push([]);
    groups.at(-1)!.push(part);
  }
  return groups.map((group) => {
    const { alone, onward } = group[0]!;
    const lists = group.map((part) => part.alone);
    return { alone: group.length > 1 ? onward : alone, onward, lists, moves: movesIn(lists) };
  });
}

/** A move or three in the middle of a sentence. */
function isExample({ moves, alone }: Passage, list: Passage): boolean {
  return moves <= CONVINCING_MOVES && moves < list.moves && alone.inProse;
}

function severalSolves(lists: Attempt[]): UnreadableList {
  const solves = lists.filter(({ solvedOn }) => solvedOn !== null);
  const lines = solves.map(({ first }) => first!.line);
  return new UnreadableList({
    cause: 'several_solves',
    line: lines[1]!,
    lines,
    disks: solves.map(({ disks }) => disks),
  });
}

function movesIn(lists: { moves: number }[]): number {
  return lists.reduce((sum, { moves }) => sum + moves, 0);
}

/** Any stray move from the start is a solve of one disk, so those count only where the lines set them apart. */
function areSeveralSolves(lists: Attempt[]): boolean {
  if (lists.length < 2 || lists.some(({ solvedOn }) => solvedOn === null)) return false;
  const spacing = Math.max(
    ...lists.map(({ moves, first, lastLine }) => (lastLine - first!.line) / Math.max(moves - 1, 1)),
  );
  const standApart = lists.slice(1).every(({ first }, at) => first!.line - lists[at]!.lastLine > spacing);
  const real = lists.filter(({ disks }) => disks > 1).length;
  return (
    real >= 2 ||
    (real === 1 && standApart && !lists.some(({ moves, first }) => moves === 1 && first!.inProse))
  );
}
