import { parsePosition } from '../../shared/notation/position.js';
import { countdownMs } from '../../shared/protocol/limits.js';
import { botName } from '../../shared/protocol/name.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Board } from '../../shared/puzzle/board.js';
import { tower } from '../../shared/puzzle/position.js';
import { makePlainRace, type PlainRace } from '../../shared/race/plain.js';
import { newRacer, type Entrant } from '../../shared/race/state.js';
import type { Room } from './room.js';
import { scramble } from './scramble.js';

/** A room's next race: the seated who have not been away too long, bots for the rest, one puzzle for all. */
export function lineUp(room: Room): PlainRace {
  const {
    state,
    roster,
    backstage: { challenge },
    world: { random },
  } = room;
  const nowMs = room.now();
  const { disks, puzzle, winner, timeLimitMs, seats, botPace } = state.settings;
  const entrants: Entrant[] = state.people.filter(({ id, seated }) => seated && roster.goneAtMs(id) > nowMs);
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
    startsAtMs: Math.round(nowMs) + countdownMs(state.kind),
    racers: entrants.map((entrant) => newRacer(entrant, new Board(start))),
    over: false,
    interrupted: false,
    moveCount: 0,
  });
}
