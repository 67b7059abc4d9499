// When a room's next race starts, and who is in it.
import { AWAY_MS, QUICK_RACE_WAIT_MS } from '../../shared/protocol/limits.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Board } from '../../shared/rules/board.js';
import { startDelaysMs, type Runner } from '../../shared/race/head-starts.js';
import { modeOf } from '../../shared/race/modes.js';
import { nextPuzzle, nextRoundNumber, openMatch } from '../../shared/race/next-round.js';
import { makePlainRace, type PlainRace } from '../../shared/race/plain.js';
import { botNames } from '../../shared/race/room-bots.js';
import { newRacer, seatOf, type Starter, type Person } from '../../shared/race/state.js';
import { fewestMoves } from '../../shared/rules/distance.js';
import { drawPuzzle } from '../../shared/rules/draw.js';
import { parsePlainPuzzle } from '../../shared/rules/puzzle.js';
import type { RoomContext } from './context.js';
import { isTaught } from './hosting.js';
import type { Patience } from './patience.js';
import type { Presence } from './presence.js';
import type { Random } from './random.js';

type Room = Pick<RoomContext, 'state' | 'privateState' | 'now' | 'emit'> & { readonly patience: Patience };

const REMATCH_WAIT_MS = 2 * QUICK_RACE_WAIT_MS;
/** A round does not start without someone who is only reloading their page. */
const RELOAD_MS = 5000;

/** Those who can race, and bots for the empty seats. */
export function startersOf(room: Room, presence: Presence): (Starter & Runner)[] {
  const { people, settings } = room.state;
  const entered = people.filter((person) => isEntered(room, presence, person));
  const bots = botNames(settings, entered.length, openMatch(room.state)?.players);
  return [
    ...entered,
    ...bots.map((name) => ({ id: null, name, bot: true, pace: settings.botPace, paceIsSet: false })),
  ];
}

/** The next race, with one puzzle for all. */
export function drawRace(room: Room, presence: Presence, random: Random): PlainRace {
  const { state } = room;
  const { challenge } = room.privateState;
  const { winner, timeLimitMs, rounds, headStarts } = state.settings;
  const starters = startersOf(room, presence);
  if (starters.length === 0) throw new Refusal('nobody_to_race');

  const choice = nextPuzzle(state);
  const puzzle = challenge
    ? parsePlainPuzzle(challenge)
    : drawPuzzle(choice, (count) => random.pick(count), state.race);
  const delaysMs = headStarts ? startDelaysMs(starters, fewestMoves(puzzle)) : [];
  return makePlainRace({
    id: random.id(),
    ...puzzle,
    puzzle: choice.puzzle,
    blindfold: choice.blindfold,
    winner,
    timeLimitMs,
    // Where all start together, as before any pace is known, the times are as good as any.
    headStarts: delaysMs.some((delayMs) => delayMs > 0),
    round:
      rounds === null
        ? null
        : { matchId: openMatch(state)?.id ?? random.id(), number: nextRoundNumber(state), rounds },
    startsAtMs: Math.round(room.now()) + modeOf(state).countdownMs,
    cutoffMs: null,
    racers: starters.map((starter, seat) =>
      newRacer(starter, new Board(puzzle.start, puzzle.rules), delaysMs[seat]),
    ),
    over: false,
    interrupted: false,
    moveCount: 0,
  });
}

/** Whether the room's first countdown should start again, for someone who has only just got here. */
export function hasLatecomer(room: Room, presence: Presence): boolean {
  const { state } = room;
  const { race } = state;
  if (!modeOf(state).takesLatecomers || !race || state.raceCount > 0 || room.now() >= race.startsAtMs)
    return false;
  const isFull = race.racers.filter(({ personId }) => personId !== null).length >= state.settings.seats;
  return (
    !isFull &&
    state.people.some(({ id, seated }) => seated && hasBoard(presence, id) && seatOf(race, id) === -1)
  );
}

/** Between races: when the room starts one without being told to. */
export function autoStartAtMs(room: Room, presence: Presence): number {
  const { state } = room;
  const present = state.people.filter(({ id, seated }) => seated && hasBoard(presence, id));
  const atMs = waitsForReady(room)
    ? rematchAtMs(room, present)
    : modeOf(state).hosted
      ? idleAtMs(room)
      : state.autoStartAtMs;
  if (atMs !== state.autoStartAtMs) room.emit({ type: 'room', change: { autoStartAtMs: atMs } });
  if (present.length === 0) return Infinity;
  if (openMatch(state)?.played && present.every(({ ready }) => ready)) {
    const awaited = state.people.filter((person) => person.seated && !person.present && !person.ready);
    return Math.max(...awaited.map(({ id }) => presence.awaySinceMs(id) + RELOAD_MS));
  }
  if (atMs === null) return Infinity;
  const allThere = state.race ? present.every(({ ready }) => ready) : present.length === state.settings.seats;
  return allThere && !modeOf(state).hosted ? -Infinity : atMs;
}

function rematchAtMs(room: Room, present: Person[]): number | null {
  if (!present.some(({ ready }) => ready)) return null;
  return room.state.autoStartAtMs ?? Math.round(room.now()) + REMATCH_WAIT_MS;
}

/** When those who are ready have waited long enough for the others. A teacher's class waits for its teacher. */
function idleAtMs(room: Room): number | null {
  const { state, patience } = room;
  if (!patience.isTried || isTaught(room)) return null;
  const awaited = state.people.filter(({ seated, ready }) => seated && !ready).map(({ id }) => id);
  return Math.round(patience.lastsUntilMs(patience.heardFromMs(awaited)));
}

function waitsForReady({ state }: Room): boolean {
  return modeOf(state).rematch === 'ready' && state.raceCount > 0;
}

/** A seat is not enough: they need a board, or to have left one only a moment ago. */
function isEntered(room: Room, presence: Presence, { id, seated, ready, present }: Person): boolean {
  if (!seated || (waitsForReady(room) && !ready)) return false;
  return present ? hasBoard(presence, id) : presence.awaySinceMs(id) + AWAY_MS > room.now();
}

function hasBoard(presence: Presence, id: string): boolean {
  return presence.of(id).some(({ projector }) => !projector);
}
