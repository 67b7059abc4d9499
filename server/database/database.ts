import type { Kysely, RawBuilder } from 'kysely';
import type { Tables } from './tables.js';

/** A migrated database, and the little in which the two kinds differ. */
export interface Database {
  db: Kysely<Tables>;
  /** For the lease, which must never queue behind other queries. */
  urgentDb: Kysely<Tables>;
  /** Whether other servers may be using it too. */
  shared: boolean;
  /** The database's own time, on which all servers agree. */
  nowMs: RawBuilder<number>;
  /** Ends a select whose rows must not change until the transaction is over. */
  lockRows: RawBuilder<unknown>;
  /** Makes deleted content leave the files at once. Call it after the transaction that deleted, not inside. */
  purgeDeleted(): Promise<void>;
}
