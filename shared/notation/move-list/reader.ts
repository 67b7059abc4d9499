import { makeCount } from '../quantity.js';
import { chooseReading } from './choose.js';
import { Reading, UnreadableList, type ReadingOptions, type Report } from './reading.js';
import { Scanner } from './scanner.js';

/** How much of a text decides how it is read, and how much is scanned between looks at the limits. */
const PIECE_CHARACTERS = 2 ** 16;
const MOST_CHARACTERS_WITHOUT_A_MOVE = 2 ** 20;

export interface MoveListOptions extends ReadingOptions {
  /** A longer list is refused. 2^25 unless given. */
  readonly maxMoves?: number;
}

/**
 * Judges a list of moves in whatever words a program printed it, a piece of text at a time and in constant
 * memory. Both methods throw an `UnreadableList` when the text can have no verdict.
 */
export class MoveListReader {
  private beginning = '';
  private started: { scanner: Scanner; reading: Reading } | null = null;
  private charactersWithoutAMove = 0;

  constructor(private readonly options: MoveListOptions = {}) {}

  write(text: string): void {
    if (this.started !== null) {
      this.scan(text);
      return;
    }
    this.beginning += text;
    if (this.beginning.length > PIECE_CHARACTERS) this.start(false);
  }

  end(): Report {
    const { scanner, reading } = this.started ?? this.start(true);
    scanner.end();
    this.enforceLimits(reading);
    return reading.report();
  }

  private start(isWhole: boolean): { scanner: Scanner; reading: Reading } {
    const choice = chooseReading(this.beginning.slice(0, PIECE_CHARACTERS), isWhole);
    const reading = new Reading(choice.layout, choice.titleFields, this.options);
    this.started = { reading, scanner: new Scanner(reading, choice.wordsAreFields) };
    this.scan(this.beginning);
    return this.started;
  }

  private scan(text: string): void {
    const { scanner, reading } = this.started!;
    for (let at = 0; at < text.length; at += PIECE_CHARACTERS) {
      const piece = text.slice(at, at + PIECE_CHARACTERS);
      const movesBefore = reading.referee.moves;
      scanner.write(piece);
      if (reading.referee.moves > movesBefore) this.charactersWithoutAMove = 0;
      else this.charactersWithoutAMove += piece.length;
      this.enforceLimits(reading);
    }
  }

  private enforceLimits({ referee }: Reading): void {
    const { maxMoves = 2 ** 25 } = this.options;
    if (referee.moves > maxMoves) {
      throw new UnreadableList(
        'too_long',
        `The list is longer than the limit of ${makeCount(maxMoves)} moves.`,
      );
    }
    if (this.charactersWithoutAMove > MOST_CHARACTERS_WITHOUT_A_MOVE) {
      const message = `After move ${makeCount(referee.moves)} come over a million characters with no move.`;
      throw new UnreadableList('too_long', message);
    }
  }
}

/** Judges a list that is all in memory. */
export function checkMoveList(text: string, options?: MoveListOptions): Report {
  const reader = new MoveListReader(options);
  reader.write(text);
  return reader.end();
}
