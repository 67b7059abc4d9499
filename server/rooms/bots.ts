import { parseTimedMoves } from '../../shared/notation/timed-moves.js';
import type { Move } from '../../shared/puzzle/move.js';
import { isDone, type Racer } from '../../shared/race/state.js';
import { IterativeSolver } from '../../shared/solver/iterative.js';

interface Bot {
  seat: number;
  racer: Racer;
  nextMove(): Move;
  /** How long it thinks before its next move. */
  pauseMs(): number;
  dueAtMs: number;
}

/** The seats that the server plays. Times count from the start of the race. */
export class Bots {
  private readonly bots: Bot[];

  /** They go on from wherever their boards are at `fromMs`, and never make up for lost time. */
  constructor(racers: Racer[], fromMs: number, pace: () => number, ghostMoves = '') {
    this.bots = racers.flatMap((racer, seat) => {
      if (racer.personId !== null) return [];
      const mind = racer.ghost ? ghost(racer, ghostMoves) : solver(racer, pace);
      return { seat, racer, ...mind, dueAtMs: isDone(racer) ? Infinity : fromMs + mind.pauseMs() };
    });
  }

  nextDueAtMs(): number {
    return this.bots.reduce((soonest, bot) => Math.min(soonest, bot.dueAtMs), Infinity);
  }

  /** Each move carries the time that it was due, so a busy server does not slow a bot's result. */
  playUntil(nowMs: number, play: (seat: number, move: Move, atMs: number) => 'finished' | 'racing'): void {
    for (const bot of this.bots) {
      while (bot.dueAtMs <= nowMs) {
        const status = play(bot.seat, bot.nextMove(), Math.round(bot.dueAtMs));
        bot.dueAtMs += status === 'finished' ? Infinity : bot.pauseMs();
      }
    }
  }
}

type Mind = Pick<Bot, 'nextMove' | 'pauseMs'>;

function solver(racer: Racer, pace: () => number): Mind {
  const moves = new IterativeSolver(racer.board.position());
  return { nextMove: () => moves.next()!, pauseMs: () => 1000 / pace() };
}

function ghost(racer: Racer, timedMoves: string): Mind {
  const moves = parseTimedMoves(timedMoves);
  return {
    nextMove: () => moves[racer.moves]!.move,
    pauseMs: () => moves[racer.moves]!.atMs - (moves[racer.moves - 1]?.atMs ?? 0),
  };
}
