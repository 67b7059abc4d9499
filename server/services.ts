import type { Copies } from './cluster/copies.js';
import type { Forwarder } from './cluster/forwarder.js';
import type { Notices } from './cluster/notices.js';
import type { Budget } from './guards/budget.js';
import type { Callers } from './guards/callers.js';
import type { Load } from './guards/load.js';
import type { Quotas } from './guards/quotas.js';
import type { RoomSpace } from './guards/room-space.js';
import type { Metrics } from './metrics.js';
import type { Rooms } from './rooms/rooms.js';
import type { Log } from './log.js';
import type { ServerSettings } from './settings.js';
import type { Dailies } from './daily/dailies.js';
import type { Database } from './database/database.js';
import type { Directory } from './store/directory.js';
import type { Standings } from './events/standings.js';
import type { Lease } from './store/lease.js';
import type { SqlRoomStore } from './store/room-store.js';

/** The parts of a running server that HTTP routes and sockets share. */
export interface Services {
  settings: ServerSettings;
  log: Log;
  database: Database;
  lease: Lease;
  roomStore: SqlRoomStore;
  directory: Directory;
  dailies: Dailies;
  standings: Standings;
  rooms: Rooms;
  notices: Notices;
  copies: Copies;
  forwarder: Forwarder;
  callers: Callers;
  budget: Budget;
  quotas: Quotas;
  /** Null without an admin token. */
  adminPass: string | null;
  roomSpace: RoomSpace;
  load: Load;
  metrics: Metrics;
  /** The addresses at which other machines can reach this one. */
  networkUrls: string[];
}
