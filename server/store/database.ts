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
  /** Whether other servers may be using it too. */
  shared: boolean;
  /** The database's own time, on which all servers agree. */
  nowMs: RawBuilder<number>;
  /** Ends a select whose rows must not change until the transaction is over. */
  lockRows: RawBuilder<unknown>;
}

/** Only one `server` may use a SQLite folder. A `command` works beside it. */
export async function openDatabase(setup: DatabaseSetup, user: 'server' | 'command'): Promise<Database> {
  const database: Database = setup.databaseUrl
    ? {
        db: new Kysely({ dialect: (await import('./postgres.js')).postgresDialect(setup.databaseUrl) }),
        shared: true,
        nowMs: sql`(extract(epoch from clock_timestamp()) * 1000)::bigint`,
        lockRows: sql`for update`,
      }
    : {
        db: new Kysely({ dialect: sqliteDialect({ folder: setup.data, exclusive: user === 'server' }) }),
        shared: false,
        nowMs: sql`cast(unixepoch('subsec') * 1000 as integer)`,
        lockRows: sql``,
      };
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
