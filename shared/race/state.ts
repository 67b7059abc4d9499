import type { Board } from '../puzzle/board.js';
import type { Position } from '../puzzle/position.js';

/**
 * A `race` room is its host's to set up. A `quick` one starts by itself. `practice` is one person against a
 * bot, and `ghost` against a recorded solve. `daily` is one person's one try at the day's puzzle.
 */
export const MODE_NAMES = ['race', 'quick', 'practice', 'ghost', 'daily'] as const;
export type ModeName = (typeof MODE_NAMES)[number];

/** What the API calls a room, which counts a ghost's room as practice. */
export type RoomKind = Exclude<ModeName, 'ghost'>;

export type Phase = 'lobby' | 'countdown' | 'racing' | 'finished';

export interface Settings {
  disks: number;
  seats: number;
  puzzle: 'tower' | 'scramble';
  /** Moves a second, or null to leave empty seats empty. */
  botPace: number | null;
  timeLimitMs: number | null;
  winner: 'fastest' | 'fewest';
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
  puzzle: 'tower',
  botPace: 1.5,
  timeLimitMs: null,
  winner: 'fastest',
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
}

export interface Racer {
  /** Null for the server's own bots and for ghosts. */
  personId: string | null;
  name: string;
  bot: boolean;
  /** A bot that repeats a recorded solve. */
  ghost: boolean;
  board: Board;
  moves: number;
  /** When the last move was made. */
  timeMs: number | null;
  /** How long that move took to reach the server. */
  lagCreditMs: number;
  /** Set only once it is saved, and then only a removal changes it. */
  place: number | null;
  gaveUp: boolean;
  /** The host sent them out of the room. */
  removed: boolean;
  hinted: boolean;
}

export interface Race extends Pick<Settings, 'puzzle' | 'winner' | 'timeLimitMs'> {
  id: string;
  start: Position;
  /** By the server's clock, since 1970. */
  startsAtMs: number;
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
  hostId: string | null;
  people: Person[];
  /** Races won by the server's bots. */
  botScore: number;
  watchers: number;
  /** Races that have ended. */
  raceCount: number;
  /** The running race, or the last one. */
  race: Race | null;
  /** When a quick room stops waiting for more people. */
  autoStartAtMs: number | null;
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

export function isDone(racer: Racer): boolean {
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
export interface Entrant extends Pick<Racer, 'name' | 'bot'> {
  id: string | null;
  ghost?: boolean;
}

export function newRacer(entrant: Entrant, board: Board): Racer {
  const { id: personId, name, bot, ghost = false } = entrant;
  return {
    personId,
    name,
    bot,
    ghost,
    board,
    moves: 0,
    timeMs: null,
    lagCreditMs: 0,
    place: null,
    gaveUp: false,
    removed: false,
    hinted: false,
  };
}
