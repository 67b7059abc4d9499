// What an event's tries add up to.
import type { Cell, Entrant, EventSettings, GridRow, Score, Try } from './answers.js';

type Winner = EventSettings['winner'];

const STUCK_IDLE_MS = 60_000;

/** They have stopped moving, or can no longer finish in three times the minimum, with ten moves to spare. */
export function isStuck(
  { moves, movesNeeded, idleMs }: { moves: number; movesNeeded: number; idleMs: number },
  fewestMoves: number,
): boolean {
  return idleMs >= STUCK_IDLE_MS || moves + movesNeeded > 3 * fewestMoves + 10;
}

/** By what counts, and then by the other. */
function compareScores(winner: Winner, one: Score, other: Score): number {
  const [byMoves, byTime] = [one.moves - other.moves, one.timeMs - other.timeMs];
  return winner === 'fewest' ? byMoves || byTime : byTime || byMoves;
}

/** The solve that counts, among the tries at one puzzle. */
export function bestTry(tries: Try[], winner: Winner): Extract<Try, Score> | undefined {
  const solves = tries.flatMap((one) => (one.status === 'solved' ? one : []));
  return solves.sort((one, other) => compareScores(winner, one, other))[0];
}

export function triesAt({ tries }: Pick<Entrant, 'tries'>, puzzle: number): Try[] {
  return tries.filter((one) => one.puzzle === puzzle);
}

function cellOf(tries: Try[], winner: Winner): Cell {
  const best = bestTry(tries, winner);
  const running = tries.findLast((one) => one.status === 'playing');
  return {
    tries: tries.length,
    best: best ? { moves: best.moves, timeMs: best.timeMs } : null,
    running: running
      ? { status: 'playing', code: running.code, moves: running.moves, stuck: running.stuck }
      : null,
  };
}

/** It has no place until `rankRows` gives it one. */
export function rowOf(
  entrant: Entrant,
  { puzzles, winner }: Pick<EventSettings, 'puzzles' | 'winner'>,
): GridRow {
  const { number, name, predictions } = entrant;
  const cells = puzzles.map((_, puzzle) => cellOf(triesAt(entrant, puzzle), winner));
  const bests = cells.flatMap(({ best }) => best ?? []);
  const total = (key: keyof Score): number => bests.reduce((sum, best) => sum + best[key], 0);
  const score = { solved: bests.length, moves: total('moves'), timeMs: total('timeMs') };
  return { number, name, place: null, ...score, predictions, cells };
}

/** By puzzles solved, and then by their total. Those equal in both share a place. */
export function rankRows(rows: GridRow[], winner: Winner): GridRow[] {
  const compare = (one: GridRow, other: GridRow): number =>
    other.solved - one.solved || compareScores(winner, one, other);
  const ranked: GridRow[] = [];
  for (const row of [...rows].sort(compare)) {
    const above = ranked.at(-1);
    const place = above && compare(above, row) === 0 ? above.place : ranked.length + 1;
    ranked.push({ ...row, place: row.solved > 0 ? place : null });
  }
  return ranked;
}
