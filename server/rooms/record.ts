// What rooms hand to storage and get back from it. A change to these shapes needs a migration.
import type { Listing } from '../../shared/protocol/messages.js';
import type { RoomEvent } from '../../shared/race/events.js';
import type { PlainRace, PlainRoomState } from '../../shared/race/plain.js';
import type { RoomKind } from '../../shared/race/state.js';

/** A puzzle that is set from outside the room. */
export interface Challenge {
  start: string;
  /** A recorded solve that takes the bot's seat, as timed moves. */
  ghost?: { name: string; moves: string };
  /** The UTC day of a daily scramble. */
  day?: string;
}

/** What only the server knows of a room. */
export interface Backstage {
  /** Unlike the code, never used again for another room. */
  id: string;
  makerId: string | null;
  challenge: Challenge | null;
  removedIds: string[];
  /** Those whose name the host chose. */
  renamed: { id: string; name: string }[];
  /** Those who were inside when the room was locked. */
  admittedIds: string[];
  /** Decided, and announced as soon as they are saved. */
  unannounced: RoomEvent[];
}

export interface RoomRecord extends Backstage {
  state: PlainRoomState;
}

export interface RaceResult {
  roomId: string;
  kind: RoomKind;
  day: string | null;
  /** Over, and with every place. */
  race: PlainRace;
  /** Each seat's timed moves. */
  logs: string[];
}

/** The moves of a running race since the chunk before. A retried chunk keeps its number. */
export interface MoveChunk {
  raceId: string;
  number: number;
  logs: string[];
}

export interface SavedRoom {
  record: RoomRecord;
  /** In order. */
  chunks: MoveChunk[];
  /** Rises each time that a process takes the room. 0 for a room that storage has not heard of. */
  epoch: number;
}

export interface RoomSave {
  code: string;
  epoch: number;
  /** Null when only moves were made. */
  changed: { record: RoomRecord; listing: Listing | null; racing: boolean } | null;
  chunk: MoveChunk | null;
  results: RaceResult[];
  closed: boolean;
}

/** Another process, which holds a room. */
export interface Owner {
  url: string;
  /** Proves to it that a request comes from a fellow process. */
  secret: string;
}

export interface RoomStore {
  /** Stores a room that no process holds yet. False if its code is taken. */
  create(record: RoomRecord): Promise<boolean>;
  /** Takes a room for this process, unless another holds it. Null if there is none. */
  claim(code: string): Promise<SavedRoom | Owner | null>;
  /** Saves all or nothing, but for rooms that another process has taken since: their codes are returned. */
  save(saves: RoomSave[]): Promise<string[]>;
}
