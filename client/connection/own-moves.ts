import { makeLetter, parseLetters } from '../../shared/notation/timed-moves.js';
import { Board, type IllegalMove } from '../../shared/puzzle/board.js';
import type { Move } from '../../shared/puzzle/move.js';
import type { Race } from '../../shared/race/state.js';

/** Where moves outlive the page. `localStorage` fits. */
export interface MoveStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** Holds a line for each of the latest races, as other tabs may be in other rooms. */
const STORAGE_KEY = 'hanoi-race:moves';
const MAX_OTHER_RACES = 4;

/** One seat's moves in one race: those that the server has confirmed, then those shown ahead of it. */
export class OwnMoves {
  /** The board after all of them. */
  board: Board;
  letters = '';
  private readonly storagePrefix: string;

  constructor(
    readonly race: Pick<Race, 'id' | 'start'>,
    readonly seat: number,
    private readonly storage: MoveStorage | undefined,
  ) {
    this.board = new Board(race.start);
    this.storagePrefix = `${race.id} ${seat} `;
    this.replay(this.lines(true)[0]?.slice(this.storagePrefix.length) ?? '');
  }

  play(move: Move): IllegalMove | null {
    const illegal = this.board.play(move);
    if (illegal !== null) return illegal;
    this.letters += makeLetter(move);
    this.store();
    return null;
  }

  /** Takes the server's whole list. Moves beyond it stay only if they continue it. */
  reconcile(confirmed: string): void {
    if (!this.letters.startsWith(confirmed)) this.replace(confirmed);
  }

  /** Takes the server's move number `index`. Returns whether it was news: a move from another tab. */
  confirm(index: number, move: Move): boolean {
    const letter = makeLetter(move);
    if (this.letters[index] === letter) return false;
    if (index === this.letters.length) this.play(move);
    else this.replace(this.letters.slice(0, index) + letter);
    return true;
  }

  forget(): void {
    this.storage?.setItem(STORAGE_KEY, this.lines(false).join('\n'));
  }

  private replace(letters: string): void {
    this.replay(letters);
    this.store();
  }

  private replay(letters: string): void {
    this.board = new Board(this.race.start);
    const illegalAt = (parseLetters(letters) ?? [null]).findIndex(
      (move) => move === null || this.board.play(move) !== null,
    );
    this.letters = illegalAt === -1 ? letters : letters.slice(0, illegalAt);
  }

  private store(): void {
    this.storage?.setItem(STORAGE_KEY, [this.storagePrefix + this.letters, ...this.lines(false)].join('\n'));
  }

  private lines(own: boolean): string[] {
    const lines = this.storage?.getItem(STORAGE_KEY)?.split('\n') ?? [];
    return lines
      .filter((line) => line && line.startsWith(this.storagePrefix) === own)
      .slice(0, MAX_OTHER_RACES);
  }
}
