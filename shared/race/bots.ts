import { parseTimedMoves, type TimedMove } from '../notation/timed-moves.js';
import { bestMoves } from '../rules/distance.js';
import type { MoveLog } from './move-log.js';
import type { Race } from './state.js';

/** The moves that a bot has yet to make, each with the time from its own start at which it is due. */
export type Bot = Iterator<TimedMove, undefined>;

/** How far one bot's tempo, and any one pause of it, may be from the pace that it was given. */
const TEMPO_SPREAD = 0.06;
const PAUSE_SPREAD = 0.25;

/**
 * Plays the shortest way from where its seat stands. Its `pace`, in moves a second, may change as it goes. Its
 * rhythm comes from the race's id, so it is its own, and the same on any server that takes the race over.
 */
export function* perfectBot(race: Race, seat: number, log: MoveLog, pace: () => number): Bot {
  const tempo = 1 + TEMPO_SPREAD * wobble(`${race.id} ${seat}`);
  let [count, atMs] = [log.length, log.endMs];
  for (const move of bestMoves(race, race.racers[seat]!.board.position())) {
    atMs += Math.round(
      ((1 + PAUSE_SPREAD * wobble(`${race.id} ${seat} ${count++}`)) * 1000) / (tempo * pace()),
    );
    yield { move, atMs };
  }
}

/** Repeats a recorded solve, of which it has `played` some moves already. */
export function ghost(timedMoves: string, played = 0): Bot {
  return parseTimedMoves(timedMoves).slice(played).values();
}

/** From -1 to 1, and always the same for one `seed`. */
function wobble(seed: string): number {
  let hash = 0;
  for (const character of seed) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return Math.imul(hash, 0x9e3779b1) / 2 ** 31;
}
