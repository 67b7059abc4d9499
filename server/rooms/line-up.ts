import { parsePosition } from '../../shared/notation/position.js';
import { COUNTDOWN_MS, PRACTICE_COUNTDOWN_MS } from '../../shared/protocol/limits.js';
import { botName } from '../../shared/protocol/name.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Board } from '../../shared/puzzle/board.js';
import { tower } from '../../shared/puzzle/position.js';
import { makePlainRace, type PlainRace } from '../../shared/race/plain.js';
import { newRacer, type Entrant, type RoomState } from '../../shared/race/state.js';
import type { Random } from './random.js';
import type { Challenge } from './record.js';
import { scramble } from './scramble.js';

/** A room's next race: the seated, bots in the empty seats, and one puzzle for all. */
export function lineUp(
  state: RoomState,
  challenge: Challenge | null,
  nowMs: number,
  random: Random,
): PlainRace {
  const { disks, puzzle, winner, timeLimitMs, seats, botPace } = state.settings;
  const entrants: Entrant[] = state.people.filter(({ seated }) => seated);
  if (challenge?.ghost) entrants.push({ id: null, name: challenge.ghost.name, bot: true, ghost: true });
  for (let number = 1; botPace !== null && entrants.length < seats; number++) {
    entrants.push({ id: null, name: botName(number), bot: true });
  }
  if (entrants.length === 0) throw new Refusal('nobody_to_race');

  const start = challenge
    ? parsePosition(challenge.start)
    : puzzle === 'tower'
      ? tower(disks)
      : scramble(disks, random);
  return makePlainRace({
    id: random.id(),
    puzzle,
    winner,
    timeLimitMs,
    start,
    startsAtMs: Math.round(nowMs) + (state.kind === 'practice' ? PRACTICE_COUNTDOWN_MS : COUNTDOWN_MS),
    racers: entrants.map((entrant) => newRacer(entrant, new Board(start))),
    over: false,
    interrupted: false,
    moveCount: 0,
  });
}
