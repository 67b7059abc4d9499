import { CodedError } from '../../shared/coded-error.js';
import type { Database } from './database.js';
import { openSqlite } from './sqlite.js';

export interface DatabaseSetup {
  /** The folder for SQLite. */
  data: string;
  /** PostgreSQL, in place of SQLite. */
  databaseUrl?: string;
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
