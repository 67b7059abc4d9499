import type { Kysely, RawBuilder } from 'kysely';
import { CodedError } from '../../shared/coded-error.js';
import { openSqlite } from './sqlite.js';
import type { Tables } from './tables.js';

export interface DatabaseSetup {
  /** The folder for SQLite. */
  data: string;
  /** PostgreSQL, in place of SQLite. */
  databaseUrl?: string;
}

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

/** Only one `server` may use a SQLite folder. A `command` works beside it. */
export async function openDatabase(setup: DatabaseSetup, user: 'server' | 'command'): Promise<Database> {
  const { data, databaseUrl } = setup;
  try {
    if (databaseUrl) return await (await import('./postgres.js')).openPostgres(databaseUrl);
    return await openSqlite({ folder: data, exclusive: user === 'server' });
  } catch (error) {
    if (error instanceof CodedError) throw error;
    const place = databaseUrl ? 'DATABASE_URL' : `--data ${data}`;
    throw new CodedError(
      'bad_database',
      `Cannot open the database at ${place}: ${(error as Error).message}.`,
    );
  }
}
