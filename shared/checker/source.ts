import { pegLetter } from '../notation/position.js';
import type { Peg } from '../rules/move.js';
import type { Assignment } from './assignment.js';
import type { ListedMove, Reading } from './findings.js';
import { MoveMatcher } from './matcher.js';
import { chooseNotation, type Choice } from './notation.js';
import { movesBetweenPictures, PictureFinder, type Picture } from './pictures.js';
import { countLines, remarksIn, withoutStackTraces } from './remarks.js';
import { UnreadableList } from './report.js';
import { Scanner } from './scanner.js';

/** Pictures are looked for in so much of a text. */
const PICTURE_CHARACTERS = 2 ** 12;

/** Turns a text, a piece at a time, into moves. */
export interface MoveSource {
  readonly reading: Reading;
  readonly firstPicture: Picture | undefined;
  write(text: string): void;
  /** The line on which the next piece will begin. */
  line(): number;
  /** Returns the lines that were skipped, or throws an `UnreadableList`. */
  end(): readonly number[];
}

type MoveListener = (listed: ListedMove) => void;

/** Decides from how a text begins whether to read its moves or its pictures of the pegs. */
export function sourceFor(head: string, assignment: Assignment, onMove: MoveListener): MoveSource {
  const pictures: Picture[] = [];
  const finder = new PictureFinder(assignment.pegs, (picture) => pictures.push(picture));
  const opening = finder.write(head.slice(0, PICTURE_CHARACTERS));
  const rest = head.slice(PICTURE_CHARACTERS);
  const blanked = opening + (pictures.length > 0 ? finder.write(rest) + finder.end() : finder.end() + rest);
  const choice = chooseNotation(withoutStackTraces(blanked), assignment);
  const changes = pictures.filter(
    ({ position, line }, at) =>
      at > 0 && position.join() !== pictures[at - 1]!.position.join() && line <= (choice?.lastLine ?? line),
  );
  if (changes.length > 2 * (choice?.moves ?? 0)) return pictureSource(pictures[0]!, assignment, onMove);
  if (choice !== null) return notationSource(choice, pictures[0], assignment, onMove);
  if (head.trim() === '') throw new UnreadableList({ cause: 'empty' });
  const line = countLines(head.slice(0, head.search(/\S/))) + 1;
  throw new UnreadableList({ cause: 'no_moves', line, crashLine: remarksIn(head).crashLine });
}

function notationSource(
  choice: Choice,
  firstPicture: Picture | undefined,
  { pegs }: Assignment,
  onMove: MoveListener,
): MoveSource {
  const matcher = new MoveMatcher(choice.notation, onMove);
  const scanner = new Scanner(matcher, choice.lexicon);
  const blanker = firstPicture && new PictureFinder(pegs, () => undefined);
  return {
    reading: choice.notation.reading,
    firstPicture,
    line: () => (blanker ?? scanner).line,
    write: (text) => scanner.write(blanker?.write(text) ?? text),
    end: () => {
      scanner.write(blanker?.end() ?? '');
      matcher.end();
      const problem = matcher.problem ?? choice.doubt;
      if (problem !== null) throw new UnreadableList(problem);
      return matcher.skippedLines;
    },
  };
}

function pictureSource(
  firstPicture: Picture,
  { pegs, puzzle }: Assignment,
  onMove: MoveListener,
): MoveSource {
  const finder = new PictureFinder(pegs, movesBetweenPictures(puzzle?.start, onMove));
  const pegNames = Array.from({ length: pegs }, (_, peg) => pegLetter(peg as Peg));
  return {
    reading: { parts: null, pegNames, smallestDisk: 1, diskStep: 1, targetFirst: false },
    firstPicture,
    line: () => finder.line,
    write: (text) => void finder.write(text),
    end: () => [],
  };
}
