// The rivals of practice. Each one's whole solve is worked out beforehand, and then played as a ghost's is.
import type { TimedMove } from '../notation/timed-moves.js';
import { Board } from '../rules/board.js';
import { bestMoves, movesFrom, movesNeeded } from '../rules/distance.js';
import { sourceOf, type Move } from '../rules/move.js';
import type { Puzzle } from '../rules/puzzle.js';

export interface LadderBot {
  name: string;
  /** Moves a second, while it knows what to do. */
  pace: number;
  /** The chance, at each step forward, that it goes wrong instead. */
  slips: number;
  /** The chance that it stops to think before a move. */
  dithers: number;
}

export const LADDER: readonly LadderBot[] = [
  { name: 'Dilly', pace: 0.5, slips: 0.3, dithers: 0.25 },
  { name: 'Moss', pace: 0.8, slips: 0.16, dithers: 0.18 },
  { name: 'Pip', pace: 1.2, slips: 0.1, dithers: 0.12 },
  { name: 'Juno', pace: 1.8, slips: 0.06, dithers: 0.08 },
  { name: 'Kit', pace: 2.8, slips: 0.04, dithers: 0.05 },
  { name: 'Vega', pace: 4.5, slips: 0.02, dithers: 0.03 },
  { name: 'Blitz', pace: 7.5, slips: 0.01, dithers: 0.01 },
  { name: 'Zenith', pace: 12, slips: 0.003, dithers: 0 },
];

/** People put a small disk on the wrong peg. They seldom move a large one by mistake. */
const LARGEST_SLIPPED_DISK = 2;
const MOST_MOVES_ASTRAY = 3;
/** A pause for thought lasts as long as this many moves. */
const THINKING_MOVES = 3;
const PAUSE_SPREAD = 0.25;

/** A perfect solve, at an even pace, that ends at `timeMs`. */
export function steadySolve(puzzle: Puzzle, timeMs: number): TimedMove[] {
  const moves = [...bestMoves(puzzle, puzzle.start)];
  return moves.map((move, index) => ({ move, atMs: Math.round(((index + 1) * timeMs) / moves.length) }));
}

/**
 * A solve as a person makes it: a small disk goes to the wrong peg, a move or two builds on that, and after a
 * pause it takes the shortest way from there. `random` gives a number from 0 up to 1.
 */
export function fallibleSolve(puzzle: Puzzle, bot: LadderBot, random: () => number): TimedMove[] {
  const board = new Board(puzzle.start, puzzle.rules);
  const solve: TimedMove[] = [];
  let lastDisk = 0;

  const play = (move: Move, thinks: boolean): void => {
    const beats = (thinks ? THINKING_MOVES : 1) * (1 + PAUSE_SPREAD * (2 * random() - 1));
    lastDisk = board.top(sourceOf(move));
    board.play(move);
    solve.push({ move, atMs: (solve.at(-1)?.atMs ?? 0) + Math.round((1000 * beats) / bot.pace) });
  };
  const stray = (leastNeeded: number): boolean => {
    const wrong = movesFrom(puzzle.rules, board.position()).filter(({ move, after }) => {
      const disk = board.top(sourceOf(move));
      const isTempting = disk <= LARGEST_SLIPPED_DISK && disk !== lastDisk;
      return isTempting && movesNeeded(puzzle, after) >= leastNeeded;
    });
    if (wrong.length > 0) play(wrong[Math.floor(random() * wrong.length)]!.move, false);
    return wrong.length > 0;
  };

  // It slips only where it is closer than ever before, so it always gets there.
  let closest = Infinity;
  let way = bestMoves(puzzle, puzzle.start);
  for (let needed = movesNeeded(puzzle, puzzle.start); needed > 0; needed--) {
    const slipped = needed < closest && random() < bot.slips && stray(needed);
    closest = Math.min(closest, needed);
    if (slipped) {
      for (let more = Math.floor(random() * MOST_MOVES_ASTRAY); more > 0; more--) stray(needed);
      needed = movesNeeded(puzzle, board.position());
      way = bestMoves(puzzle, board.position());
    }
    play(way.next().value!, slipped || random() < bot.dithers);
  }
  return solve;
}
