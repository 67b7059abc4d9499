import { makePosition } from '../../shared/notation/position.js';
import { makeCount, makeDuration } from '../../shared/notation/quantity.js';
import type { Solver } from '../../shared/rules/classic/solver.js';
import type { Position } from '../../shared/rules/position.js';
import { forecast, refuseLifelongJob } from './solve-forecast.js';

const BATCH_MOVES = 2 ** 16;
const FIRST_BAR_SECONDS = 1;
const REDRAW_SECONDS = 0.2;
const BAR_CELLS = 24;
const WIPE_LINE = '\r\x1b[K';

/** Plays the whole solve through the rule engine, which makes no illegal move, and returns a report. */
export function verify(solver: Solver, goal: Position, length: bigint, asJson: boolean): string {
  refuseLifelongJob(length);
  const warning = forecast(length);
  if (warning !== null) console.error(warning);

  const start = makePosition(solver.board.position());
  const { moves, seconds } = playToEnd(solver, Number(length));
  const end = makePosition(solver.board.position());
  if (end !== makePosition(goal) || moves !== length) {
    throw new Error(`The solver reached ${end} in ${moves} moves, not the goal in ${length}.`);
  }
  if (asJson) return JSON.stringify({ start, end, moves: Number(moves), timeMs: Math.round(seconds * 1000) });
  return [
    `Start  ${start}`,
    `End    ${end}`,
    `Moves  ${makeCount(moves)}, all legal, the fewest possible`,
    `Time   ${seconds.toFixed(3)} s`,
  ].join('\n');
}

function playToEnd(solver: Solver, expectedMoves: number): { moves: bigint; seconds: number } {
  const startedAt = process.uptime();
  let redrawAt = FIRST_BAR_SECONDS;
  for (let moves = 0n; ;) {
    const played = playBatch(solver);
    moves += BigInt(played);
    const seconds = process.uptime() - startedAt;
    if (played < BATCH_MOVES) {
      if (redrawAt > FIRST_BAR_SECONDS) drawProgress('');
      return { moves, seconds };
    }
    if (seconds >= redrawAt) {
      drawProgress(progressBar(Number(moves) / expectedMoves, seconds));
      redrawAt = seconds + REDRAW_SECONDS;
    }
  }
}

function playBatch(solver: Solver): number {
  let played = 0;
  while (played < BATCH_MOVES && solver.next() !== null) played++;
  return played;
}

function progressBar(share: number, seconds: number): string {
  const bar = '█'.repeat(share * BAR_CELLS).padEnd(BAR_CELLS, '░');
  return `${bar} ${Math.floor(share * 100)}%, about ${makeDuration(seconds / share - seconds)} left`;
}

function drawProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(WIPE_LINE + line);
}
