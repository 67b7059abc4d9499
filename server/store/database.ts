import { Kysely, sql, type RawBuilder } from 'kysely';
import { CodedError } from '../../shared/coded-error.js';
import { migrate } from './migrations/index.js';
import { sqliteDialect } from './sqlite.js';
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

async function postgres(url: string): Promise<Database> {
  const { postgresDialect } = await import('./postgres.js');
  return {
    db: new Kysely({ dialect: postgresDialect(url, 10, 30_000) }),
    urgentDb: new Kysely({ dialect: postgresDialect(url, 1, 2000) }),
    shared: true,
    nowMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
    lockRows: sql`for update`,
    // Its files are the operator's: vacuum and the recycling of its log clear them in time.
    purgeDeleted: () => Promise.resolve(),
  };
}

function sqlite(folder: string, exclusive: boolean): Database {
  const db = new Kysely<Tables>({ dialect: sqliteDialect({ folder, exclusive }) });
  return {
    db,
    urgentDb: db,
    shared: false,
    nowMs: sql`cast(unixepoch('subsec') * 1000 as integer)`,
    lockRows: sql``,
    // `secure_delete` has blanked the rows, but the write-ahead log still holds their pages as they were.
    purgeDeleted: async () => {
      const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
      if (rows[0]!.busy)
        throw new Error('Another program is reading the database, so its log cannot be emptied.');
    },
  };
}

/** Only one `server` may use a SQLite folder. A `command` works beside it. */
export async function openDatabase(setup: DatabaseSetup, user: 'server' | 'command'): Promise<Database> {
  const database = setup.databaseUrl
    ? await postgres(setup.databaseUrl)
    : sqlite(setup.data, user === 'server');
  try {
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.db.destroy().catch(() => undefined);
    throw explain(error as Error & { code?: string }, setup);
  }
}

function explain(error: Error & { code?: string }, { data, databaseUrl }: DatabaseSetup): CodedError {
  if (error instanceof CodedError) return error;
  const place = databaseUrl ? 'DATABASE_URL' : `--data ${data}`;
  const cause = error.message || String(error.code);
  return new CodedError('bad_database', `Cannot open the database at ${place}: ${cause}.`);
}
