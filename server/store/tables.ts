import type { Settings, RoomKind } from '../../shared/race/state.js';
import type { Unranked } from '../../shared/records/unranked.js';

/** SQLite has no booleans, so both databases keep them as numbers. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface Tables {
  /** Running processes. One holds its rooms until its row expires. */
  servers: { id: string; url: string; secret: string; expires_at_ms: number };
  rooms: {
    code: string;
    /** A `RoomRecord`, as JSON. */
    record: string;
    /** A `Listing`, as JSON, while the room is on the public list. */
    listing: string | null;
    server_id: string | null;
    epoch: number;
    saved_at_ms: number;
  };
  /** The moves of running races. `logs` is a JSON array of each seat's timed moves. */
  move_chunks: { code: string; race_id: string; number: number; logs: string };
  /** The quick room that is filling up, for each disk count. */
  quick_races: { disks: number; code: string; taken: number; closes_at_ms: number };
  races: {
    id: string;
    room_id: string;
    kind: RoomKind;
    day: string | null;
    puzzle: Settings['puzzle'];
    winner: Settings['winner'];
    start: string;
    started_at_ms: number;
    interrupted: Flag;
    racers: number;
  };
  /** One seat of one finished race. Deleting a history clears `id`, `player_id` and `name`. */
  solves: {
    race_id: string;
    seat: number;
    /** For links to this solve alone. Only a player's finished solve has one. */
    id: string | null;
    player_id: string | null;
    name: string | null;
    /** The race's, repeated so that one index gives a history in order. */
    started_at_ms: number;
    bot: Flag;
    ghost: Flag;
    moves: number;
    /** With the lag credit taken off. Null for someone who did not finish. */
    time_ms: number | null;
    lag_credit_ms: number;
    place: number;
    unranked: Unranked | null;
    /** Timed moves. */
    log: string;
  };
  /** Whatever changes a player's records first locks their row here. No row is the same as a new one. */
  players: {
    id: string;
    /** The one last chosen for the leaderboards. */
    public_name: string | null;
    listed: Flag;
    barred: Flag;
    erased_at_ms: number | null;
  };
  /** Kept up with each result, so that neither a leaderboard nor a player's page reads a whole history. */
  bests: {
    player_id: string;
    category: string;
    /** The player's, while they are on the leaderboards. */
    listed_as: string | null;
    /** These four describe the best solve. The time is the plain one. */
    time_ms: number | null;
    moves: number | null;
    started_at_ms: number | null;
    solve_id: string | null;
    average_of_5_ms: number | null;
    average_of_12_ms: number | null;
    attempts: number;
    /** The latest `Times`, as JSON. */
    recent: string;
  };
  dailies: { day: string; start: string };
  daily_tries: { day: string; player_id: string; code: string; room_id: string };
  /** `sealed` is an identity, which only the link's secret can open. */
  device_links: { player_id: string; secret_hash: string; sealed: string; expires_at_ms: number };
}
