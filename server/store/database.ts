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
}

async function postgres(url: string): Promise<Database> {
  const { postgresDialect } = await import('./postgres.js');
  return {
    db: new Kysely({ dialect: postgresDialect(url, 10, 30_000) }),
    urgentDb: new Kysely({ dialect: postgresDialect(url, 1, 2000) }),
    shared: true,
    nowMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
    lockRows: sql`for update`,
  };
}

function sqlite(folder: string, exclusive: boolean): Database {
  const db = new Kysely<Tables>({ dialect: sqliteDialect({ folder, exclusive }) });
  const nowMs = sql<number>`cast(unixepoch('subsec') * 1000 as integer)`;
  return { db, urgentDb: db, shared: false, nowMs, lockRows: sql`` };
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

function explain(
  { code, message }: Error & { code?: string },
  { data, databaseUrl }: DatabaseSetup,
): CodedError {
  if (code === 'newer_database') return new CodedError(code, message);
  if (code === 'SQLITE_BUSY') {
    return new CodedError(
      'data_in_use',
      `Another server is using ${data}. Stop it, or choose another --data folder.`,
    );
  }
  if (message.includes('Could not locate the bindings file')) {
    return new CodedError(
      'no_sqlite',
      'SQLite is not built. Install again with --allow-scripts=better-sqlite3.',
    );
  }
  const place = databaseUrl ? 'DATABASE_URL' : `--data ${data}`;
  return new CodedError('bad_database', `Cannot open the database at ${place}: ${message || String(code)}.`);
}
