import { MAX_RACE_MS } from '../protocol/limits.js';
import type { Board, IllegalMove } from '../rules/board.js';
import type { Move } from '../rules/move.js';
import type { Puzzle, PuzzleChoice } from '../rules/puzzle.js';
import type { Match, Round } from './match.js';

/**
 * A `race` room is its host's to set up. A `quick` one starts by itself. `daily` is one person's one try at the day's
 * puzzle. `event` is one person's try at a puzzle of an event, and `lesson` is such a try while a class has yet to
 * discover the minimum.
 */
export const MODE_NAMES = ['race', 'quick', 'daily', 'event', 'lesson'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** What the API calls a room, which counts a lesson's as an event's. */
export type RoomKind = Exclude<ModeName, 'lesson'>;

/** Where a result was played: in a kind of room, or on the practice page. */
export type ResultKind = RoomKind | 'practice';

export type Phase = 'lobby' | 'countdown' | 'racing' | 'finished';

export interface Settings extends PuzzleChoice {
  seats: number;
  /** Moves a second, or null to leave empty seats empty. */
  botPace: number | null;
  /** The bots are the ladder's characters, fill up to four seats, and follow the pace of the room's people. */
  ladderBots: boolean;
  timeLimitMs: number | null;
  winner: 'fastest' | 'fewest';
  /** The length of a match, or null for rematches without an end. */
  rounds: number | null;
  /** Each round of a match has another kind of puzzle. */
  mixed: boolean;
  /** The rounds of a mixed match get harder, and may have more disks than the first. */
  rising: boolean;
  /** In a match, once half have finished, the rest have only so long. */
  lastStretch: boolean;
  /** Slower racers start earlier, so that all should finish together. */
  headStarts: boolean;
  listed: boolean;
  /** Nobody new may come in, not even to watch. */
  locked: boolean;
  /** Nobody may sit under a made-up friendly name. */
  realNames: boolean;
  reactions: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  disks: 5,
  seats: 4,
  rules: 'classic',
  puzzle: 'tower',
  blindfold: false,
  botPace: 1.5,
  ladderBots: false,
  timeLimitMs: null,
  winner: 'fastest',
  rounds: null,
  mixed: false,
  rising: false,
  lastStretch: true,
  headStarts: false,
  listed: false,
  locked: false,
  realNames: false,
  reactions: true,
};

/** Someone who hosts, or has or had a seat. Mere watchers are only counted. */
export interface Person {
  id: string;
  name: string;
  /** A program that joined over the network and said so. */
  bot: boolean;
  /** Will be in the next race. */
  seated: boolean;
  ready: boolean;
  present: boolean;
  /** Races won in this room. */
  score: number;
  /** Races started in this room. */
  races: number;
  /** What their head start goes by, in moves a second. Null until it is known. */
  pace: number | null;
  /** The host chose that pace. */
  paceIsSet: boolean;
}

export interface Racer {
  /** Null for the server's own bots. */
  personId: string | null;
  name: string;
  bot: boolean;
  board: Board;
  moves: number;
  /** How long after the race's start this seat may move. */
  startDelayMs: number;
  /** When the last move was made, from the seat's own start. */
  timeMs: number | null;
  /** How long that move took to reach the server. */
  lagCreditMs: number;
  /** Their rank, of which `placeFor` makes a place. Set only once it is saved, and then only a removal changes it. */
  place: number | null;
  gaveUp: boolean;
  /** The host sent them out of the room. */
  removed: boolean;
}

export interface Race
  extends Puzzle, Pick<Settings, 'puzzle' | 'blindfold' | 'winner' | 'timeLimitMs' | 'headStarts'> {
  id: string;
  /** Null outside a match. */
  round: Round | null;
  /** By the server's clock, since 1970. */
  startsAtMs: number;
  /** When the last stretch ends, from the race's start. Null until it has begun. */
  cutoffMs: number | null;
  racers: Racer[];
  over: boolean;
  /** The server was absent for part of it, so its times set no record. */
  interrupted: boolean;
  /** All seats' moves together. Clients compare theirs with it, to notice that they missed something. */
  moveCount: number;
}

export interface RoomState {
  code: string;
  mode: ModeName;
  kind: RoomKind;
  settings: Settings;
  /** Strangers have been given its code, as it is a quick room or has been listed. So every name in it is made up. */
  isPublic: boolean;
  hostId: string | null;
  people: Person[];
  /** Those for whom the seats are kept. If there are any, nobody else may sit. */
  seatHolderIds: readonly string[];
  /** Races won by the server's bots. */
  botScore: number;
  watchers: number;
  /** Races that have ended. */
  raceCount: number;
  /** The running race, or the last one. */
  race: Race | null;
  /** The match that is being played, or the last one. */
  match: Match | null;
  /** When the next race starts by itself, without waiting for anyone else. */
  autoStartAtMs: number | null;
  /** When the race ends, unless someone who is still in it moves or asks for more time. */
  autoEndAtMs: number | null;
  /** False while the server cannot reach its database. Play goes on, but no place becomes final. */
  saving: boolean;
}

export function phaseOf(race: Race | null, nowMs: number): Phase {
  if (race === null) return 'lobby';
  if (race.over) return 'finished';
  return nowMs < race.startsAtMs ? 'countdown' : 'racing';
}

export function isRunning(race: Race | null): race is Race & { over: false } {
  return race !== null && !race.over;
}

/** When a racer crossed the line, from the race's start. */
export function finishMsOf({ timeMs, startDelayMs }: Pick<Racer, 'timeMs' | 'startDelayMs'>): number | null {
  return timeMs === null ? null : startDelayMs + timeMs;
}

/** The last instant, from the race's start, at which a racer's move counts. */
export function deadlineMsOf(
  race: Pick<Race, 'timeLimitMs' | 'cutoffMs'>,
  { startDelayMs }: Pick<Racer, 'startDelayMs'>,
): number {
  return Math.min(startDelayMs + (race.timeLimitMs ?? MAX_RACE_MS), race.cutoffMs ?? Infinity);
}

/** The last instant at which anyone's move counts. */
export function endMsOf(
  race: Pick<Race, 'timeLimitMs' | 'cutoffMs'> & { racers: readonly Pick<Racer, 'startDelayMs'>[] },
): number {
  return Math.max(...race.racers.map((racer) => deadlineMsOf(race, racer)));
}

export function isDone(racer: Pick<Racer, 'timeMs' | 'gaveUp'>): boolean {
  return racer.timeMs !== null || racer.gaveUp;
}

/** The race is over, and saved with everyone's place. */
export function isFinal(race: Race): boolean {
  return race.over && race.racers.every(({ place }) => place !== null);
}

export function findPerson(state: RoomState, id: string | null): Person | undefined {
  return state.people.find((person) => person.id === id);
}

/** A person's index among the racers, or -1. */
export function seatOf(race: Race | null, personId: string): number {
  return race?.racers.findIndex((racer) => racer.personId === personId) ?? -1;
}

/** Someone at the start line. */
export interface Starter extends Pick<Racer, 'name' | 'bot'> {
  id: string | null;
}

export function newRacer(starter: Starter, board: Board, startDelayMs = 0): Racer {
  const { id: personId, name, bot } = starter;
  return {
    personId,
    name,
    bot,
    board,
    moves: 0,
    startDelayMs,
    timeMs: null,
    lagCreditMs: 0,
    place: null,
    gaveUp: false,
    removed: false,
  };
}

/** Only a contest's final has its seats kept. */
export function decidesContest({ seatHolderIds }: Pick<RoomState, 'seatHolderIds'>): boolean {
  return seatHolderIds.length > 0;
}

export function isKeptFrom(room: Pick<RoomState, 'seatHolderIds'>, personId: string): boolean {
  return decidesContest(room) && !room.seatHolderIds.includes(personId);
}

/** Plays a seat's move, on the server and on every client alike. An illegal one changes nothing. */
export function applyMove(race: Race, seat: number, move: Move): IllegalMove | null {
  const racer = race.racers[seat]!;
  const illegal = racer.board.play(move);
  if (illegal !== null) return illegal;
  racer.moves++;
  race.moveCount++;
  return null;
}
