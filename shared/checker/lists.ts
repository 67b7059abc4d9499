import type { Assignment } from './assignment.js';
import { Attempt, CONVINCING_MOVES } from './attempt.js';
import type { ListedMove } from './findings.js';
import { UnreadableList } from './report.js';

/** A second list clashes with the first within two moves, unless it opens with a detour. */
const MOVES_TO_CLASH = 8;
const MOST_LISTS = 1000;

/** Moves that commentary sets apart from those before, and that do not follow on from them. */
interface Passage {
  /** The passage by itself, and played on into the next until it fails. */
  alone: Attempt;
  readonly onward: Attempt;
  /** Its parts, cut after each tower, in case it is several solves rather than one list that goes wrong. */
  readonly lists: Attempt[];
  moves: number;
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
  private lists = 0;
  private readonly passages: Passage[] = [];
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

  /** Ends the last list, and picks the one to judge. Throws an `UnreadableList` when there are several. */
  end(isCountGiven: boolean): MainList {
    const { before, since = [] } = this.seam ?? {};
    // After a tower, `Done: A to C` is a remark or the first move of one more disk.
    const mayBeRemark = since[0]?.apart && since.every(({ inProse, disk }) => inProse && disk === null);
    if (mayBeRemark && before!.solvedOn !== null && this.current.solvedOn === null)
      throw new UnreadableList({ cause: 'maybe_move', line: since[0]!.line });
    this.endList(this.current);
    return mainListOf(this.passages, isCountGiven);
  }

  private advance(listed: ListedMove): void {
    const { current } = this;
    if (this.seam !== null && this.seam.since.length >= MOVES_TO_CLASH) this.seam = null;
    if ((listed.apart || current.solvedOn !== null) && current.moves > 0 && this.lists < MOST_LISTS) {
      this.seam = { before: current.snapshot(), since: [] };
    }
    current.play(listed);
    if (this.seam === null) return;
    const { before, since } = this.seam;
    since.push(listed);
    if (current.fault === null) return;
    this.endList(before);
    this.current = new Attempt(this.assignment);
    this.seam = null;
    for (const again of since) this.advance(again);
  }

  private endList(list: Attempt): void {
    this.lists++;
    const last = this.passages.at(-1);
    if (last === undefined || list.first!.apart) {
      this.passages.push({ alone: list, onward: this.current, lists: [list], moves: list.moves });
      return;
    }
    last.alone = last.onward;
    last.lists.push(list);
    last.moves += list.moves;
  }
}

const lineOf = ({ alone }: Passage): number => alone.first!.line;
const listsIn = (passages: Passage[]): Attempt[] => passages.flatMap(({ lists }) => lists);
const movesIn = (passages: Passage[]): number => passages.reduce((sum, { moves }) => sum + moves, 0);

/** The longest passage is the list. Any other must be a quotation, or else the rest of a list that goes wrong. */
function mainListOf(passages: Passage[], isCountGiven: boolean): MainList {
  const longest = passages.reduce((best, passage) => (passage.moves > best.moves ? passage : best));
  const quotes = passages.filter((passage) => isQuote(passage, longest));
  const kept = passages.filter((passage) => !quotes.includes(passage));
  const lists = listsIn(passages);
  // One solve after another, each a disk taller, is a program's loop rather than worked examples.
  const isLoop = lists.length > 2 && lists.every(({ disks }, at) => disks === lists[0]!.disks + at);
  if (areSeveralSolves(isLoop && !isCountGiven ? lists : listsIn(kept))) {
    const solves = lists.filter(({ solvedOn }) => solvedOn !== null);
    const [lines, disks] = [solves.map(({ first }) => first!.line), solves.map(({ disks }) => disks)];
    throw new UnreadableList({ cause: 'several_solves', line: lines[1]!, lines, disks });
  }
  const [main, ...rest] = kept as [Passage, ...Passage[]];
  const rival = rest.find(({ alone }) => alone.legalMoves >= CONVINCING_MOVES);
  if (rival) throw new UnreadableList({ cause: 'two_lists', line: lineOf(main), otherLine: lineOf(rival) });
  if (rest[0] && main.alone.solvedOn !== null && movesIn(rest) < Math.min(main.moves, CONVINCING_MOVES))
    throw new UnreadableList({ cause: 'maybe_move', line: lineOf(rest[0]) });
  return {
    attempt: rest.length === 0 ? main.alone : main.onward,
    moves: movesIn(kept),
    movesBefore: movesIn(passages.slice(0, passages.indexOf(main))),
    quotedLines: quotes.flatMap(({ alone }) => [alone.first!.line, alone.lastLine]),
  };
}

/** Whether a passage only says the list again, gives a few moves as an example, or works a smaller tower first. */
function isQuote(passage: Passage, list: Passage): boolean {
  const { alone, onward, moves } = passage;
  const { legalMoves } = list.alone;
  if (passage === list || list.moves < CONVINCING_MOVES || legalMoves === 0) return false;
  if (alone.repeats(list.alone)) return true;
  if (moves === list.moves) return false;
  const isShort = moves <= CONVINCING_MOVES;
  // Where the list's own moves have remarks, the next line is no different.
  if (isShort && alone.inProse) return !list.alone.inProse || lineOf(passage) !== list.alone.lastLine + 1;
  if (lineOf(passage) > lineOf(list)) return false;
  const startsAfresh = legalMoves > onward.legalMoves - alone.legalMoves;
  return alone.solvedOn === null ? isShort && legalMoves > CONVINCING_MOVES : startsAfresh;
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
    real >= 2 || (real === 1 && standApart && !lists.some(({ moves, inProse }) => moves === 1 && inProse))
  );
}
