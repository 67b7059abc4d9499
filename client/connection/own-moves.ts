import {
  makeTimedMoves,
  parseSentMoves,
  type SentMove,
  type TimedMove,
} from '../../shared/notation/timed-moves.js';
import { Board, type IllegalMove } from '../../shared/rules/board.js';
import type { Move } from '../../shared/rules/move.js';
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
  moves: TimedMove[] = [];
  /** The same as text for the storage, which grows a move at a time. */
  private text = '';
  private readonly storagePrefix: string;

  /** `elapsedMs` tells the time since the seat's start, by the server's clock. */
  constructor(
    readonly race: Pick<Race, 'id' | 'rules' | 'start'>,
    readonly seat: number,
    readonly elapsedMs: () => number,
    private readonly storage: MoveStorage | undefined,
  ) {
    this.board = new Board(race.start, race.rules);
    this.storagePrefix = `${race.id} ${seat} `;
    this.replay(parseSentMoves(this.lines(true)[0]?.slice(this.storagePrefix.length) ?? '') ?? []);
  }

  play(move: Move): IllegalMove | null {
    const illegal = this.append({ move, atMs: null });
    if (illegal === null) this.store();
    return illegal;
  }

  /** Takes the server's whole list, as letters. Moves beyond it stay only if they continue it. */
  reconcile(letters: string): void {
    const confirmed = parseSentMoves(letters)!;
    if (confirmed.some(({ move }, index) => move !== this.moves[index]?.move)) this.replace(confirmed);
  }

  /** Takes the server's move number `index`. Returns whether it was news: a move from another tab. */
  confirm(index: number, move: Move): boolean {
    if (this.moves[index]?.move === move) return false;
    if (index === this.moves.length) this.play(move);
    else this.replace([...this.moves.slice(0, index), { move, atMs: null }]);
    return true;
  }

  forget(): void {
    this.storage?.setItem(STORAGE_KEY, this.lines(false).join('\n'));
  }

  /** A move without a time is being made now. */
  private append({ move, atMs }: SentMove): IllegalMove | null {
    const illegal = this.board.play(move);
    if (illegal !== null) return illegal;
    const previousMs = this.moves.at(-1)?.atMs ?? 0;
    const timed = { move, atMs: Math.max(previousMs, Math.round(atMs ?? this.elapsedMs())) };
    this.moves.push(timed);
    if (this.storage) this.text += makeTimedMoves([timed], previousMs);
    return null;
  }

  private replace(moves: SentMove[]): void {
    this.replay(moves);
    this.store();
  }

  private replay(moves: SentMove[]): void {
    Object.assign(this, { board: new Board(this.race.start, this.race.rules), moves: [], text: '' });
    for (const move of moves) if (this.append(move) !== null) return;
  }

  private store(): void {
    this.storage?.setItem(STORAGE_KEY, [this.storagePrefix + this.text, ...this.lines(false)].join('\n'));
  }

  private lines(own: boolean): string[] {
    const lines = this.storage?.getItem(STORAGE_KEY)?.split('\n') ?? [];
    return lines
      .filter((line) => line && line.startsWith(this.storagePrefix) === own)
      .slice(0, MAX_OTHER_RACES);
  }
}
