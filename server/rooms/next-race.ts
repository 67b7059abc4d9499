// When a room's next race starts, and who is in it.
import { parsePosition } from '../../shared/notation/position.js';
import { AWAY_MS, QUICK_RACE_WAIT_MS } from '../../shared/protocol/limits.js';
import { botName } from '../../shared/protocol/name.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Board } from '../../shared/puzzle/board.js';
import { tower } from '../../shared/puzzle/position.js';
import { modeOf } from '../../shared/race/modes.js';
import { makePlainRace, type PlainRace } from '../../shared/race/plain.js';
import { newRacer, type Entrant, type Person } from '../../shared/race/state.js';
import type { RoomContext } from './context.js';
import type { Presence } from './presence.js';
import type { Random } from './random.js';
import { scramble } from './scramble.js';

type Room = Pick<RoomContext, 'state' | 'privateState' | 'now' | 'emit'>;

const REMATCH_WAIT_MS = 2 * QUICK_RACE_WAIT_MS;

/** Those who can race, bots for the empty seats, and one puzzle for all. */
export function drawRace(room: Room, presence: Presence, random: Random): PlainRace {
  const { state } = room;
  const { challenge } = room.privateState;
  const { disks, puzzle, winner, timeLimitMs, seats, botPace } = state.settings;
  const entrants: Entrant[] = state.people.filter((person) => isEntered(room, presence, person));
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
    startsAtMs: Math.round(room.now()) + modeOf(state).countdownMs,
    racers: entrants.map((entrant) => newRacer(entrant, new Board(start))),
    over: false,
    interrupted: false,
    moveCount: 0,
  });
}

/** Between races: when the room starts one without being told to. */
export function autoStartAtMs(room: Room, presence: Presence): number {
  const { state } = room;
  const present = state.people.filter(({ id, seated }) => seated && hasBoard(presence, id));
  if (waitsForReady(room)) {
    const isWanted = present.some(({ ready }) => ready);
    const atMs = isWanted ? (state.autoStartAtMs ?? Math.round(room.now()) + REMATCH_WAIT_MS) : null;
    if (atMs !== state.autoStartAtMs) room.emit({ type: 'room', change: { autoStartAtMs: atMs } });
  }
  if (state.autoStartAtMs === null || present.length === 0) return Infinity;
  const allThere = state.race ? present.every(({ ready }) => ready) : present.length === state.settings.seats;
  return allThere ? -Infinity : state.autoStartAtMs;
}

function waitsForReady({ state }: Room): boolean {
  return modeOf(state).rematch === 'ready' && state.race !== null;
}

/** A seat is not enough: they need a board, or to have left one only a moment ago. */
function isEntered(room: Room, presence: Presence, { id, seated, ready, present }: Person): boolean {
  if (!seated || (waitsForReady(room) && !ready)) return false;
  return present ? hasBoard(presence, id) : presence.awaySinceMs(id) + AWAY_MS > room.now();
}

function hasBoard(presence: Presence, id: string): boolean {
  return presence.of(id).some(({ projector }) => !projector);
}
