import { Board } from '../../../shared/rules/board.js';
import type { Move } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';
import type { RulesName } from '../../../shared/rules/rule-sets.js';

/** A tab in the background draws nothing. Moves this late are skipped, not replayed. */
const STALE_MS = 1000;
const SHORTEST_TRAVEL_MS = 80;
const LONGEST_TRAVEL_MS = 320;

/** A rival's board, which runs a little behind the truth so that a batch of moves plays out one by one. */
export class PacedBoard {
  /** How long the latest move should take, so that it lands before the next at this rival's pace. */
  travelMs = LONGEST_TRAVEL_MS;
  private board = new Board([]);
  /** Shown and waiting alike. */
  private moves = -1;
  private waiting: { move: Move; dueMs: number }[] = [];
  private movedAtMs = -Infinity;

  constructor(private readonly rules: RulesName = 'classic') {}

  get position(): Position {
    return this.board.position();
  }

  get settled(): boolean {
    return this.waiting.length === 0;
  }

  add(move: Move, dueMs: number): void {
    this.waiting.push({ move, dueMs });
    this.moves++;
  }

  /** Jumps to the true board, unless the waiting moves lead there. */
  follow(truth: { position: Position; moves: number }, nowMs: number): void {
    const [next] = this.waiting;
    if (truth.moves === this.moves && (!next || nowMs - next.dueMs < STALE_MS)) return;
    this.board = new Board(truth.position, this.rules);
    this.moves = truth.moves;
    this.waiting = [];
  }

  /** Plays the moves that are due. Returns whether there were any. */
  advance(nowMs: number): boolean {
    const before = this.waiting.length;
    while (this.waiting[0] && this.waiting[0].dueMs <= nowMs) this.board.play(this.waiting.shift()!.move);
    if (this.waiting.length === before) return false;
    this.travelMs = Math.max(SHORTEST_TRAVEL_MS, Math.min(LONGEST_TRAVEL_MS, nowMs - this.movedAtMs));
    this.movedAtMs = nowMs;
    return true;
  }
}
