import type { Settings, RoomKind } from '../../shared/race/state.js';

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
  };
  /** One seat of one finished race. */
  solves: {
    race_id: string;
    seat: number;
    player_id: string | null;
    name: string;
    bot: Flag;
    moves: number;
    /** With the lag credit taken off. Null for someone who did not finish. */
    time_ms: number | null;
    lag_credit_ms: number;
    place: number;
    hinted: Flag;
    /** Timed moves. */
    log: string;
  };
}
