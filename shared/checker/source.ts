import { pegLetter } from '../notation/position.js';
import type { Peg } from '../rules/move.js';
import type { Assignment } from './assignment.js';
import type { ListedMove, Reading } from './findings.js';
import { MoveMatcher } from './matcher.js';
import { chooseNotation, type Choice } from './sample/choice.js';
import { movesBetweenPictures, PictureFinder, picturesIn, type Picture } from './pictures.js';
import { countLines, remarksIn, withoutStackTraces } from './remarks.js';
import { UnreadableList } from './report.js';
import { Scanner } from './scanner.js';

/** Turns a text into moves, a piece at a time. Its head decides whether to read its moves or its pictures of the pegs. */
export class MoveSource {
  readonly reading: Reading;
  readonly firstPicture: Picture | undefined;
  /** Both are null where the moves come from pictures. */
  readonly matcher: MoveMatcher | null = null;
  private readonly scanner: Scanner | null = null;
  private readonly finder: PictureFinder | null;
  private readonly choice: Choice | null;

  constructor(head: string, assignment: Assignment, onMove: (listed: ListedMove) => void) {
    const { pegs, puzzle } = assignment;
    const { pictures, blanked } = picturesIn(head, pegs);
    const choice = (this.choice = chooseNotation(withoutStackTraces(blanked), assignment));
    const changes = pictures.filter(
      ({ position, line }, at) =>
        at > 0 && position.join() !== pictures[at - 1]!.position.join() && line <= (choice?.lastLine ?? line),
    );
    this.firstPicture = pictures[0];
    if (changes.length > 2 * (choice?.moves ?? 0)) {
      const pegNames = Array.from({ length: pegs }, (_, peg) => pegLetter(peg as Peg));
      this.reading = { parts: null, pegNames, smallestDisk: 1, diskStep: 1, targetFirst: false };
      this.finder = new PictureFinder(pegs, movesBetweenPictures(puzzle?.start, onMove));
    } else if (choice !== null) {
      this.reading = choice.notation.reading;
      this.matcher = new MoveMatcher(choice.notation, onMove);
      this.scanner = new Scanner(this.matcher, choice.lexicon);
      this.finder = pictures.length > 0 ? new PictureFinder(pegs, () => undefined) : null;
    } else if (head.trim() === '') throw new UnreadableList({ cause: 'empty' });
    else {
      const line = countLines(head.slice(0, head.search(/\S/))) + 1;
      throw new UnreadableList({ cause: 'no_moves', line, crashLine: remarksIn(head).crashLine });
    }
  }

  /** The line on which the next piece will begin. */
  get line(): number {
    return (this.finder ?? this.scanner)!.line;
  }

  write(text: string): void {
    const blanked = this.finder?.write(text) ?? text;
    this.scanner?.write(blanked);
  }

  end(): void {
    if (this.matcher === null) return;
    this.scanner!.write(this.finder?.end() ?? '');
    this.matcher.end();
    const problem = this.matcher.problem ?? this.choice!.doubt;
    if (problem !== null) throw new UnreadableList(problem);
  }
}
