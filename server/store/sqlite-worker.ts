// SQLite runs on this thread, so that a slow disk never holds up a move.
import Sqlite from 'better-sqlite3';
import type { QueryResult } from 'kysely';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { sqliteFileIn } from './sqlite-file.js';

export interface SqliteSetup {
  folder: string;
  /** Keep other servers out of the folder. An operator's command may work beside a server. */
  exclusive: boolean;
}

export type SqliteRequest = { sql: string; parameters: readonly unknown[] } | 'close';
export type SqliteAnswer = { result: QueryResult<unknown> } | { failure: { code: string; message: string } };

const { folder, exclusive } = workerData as SqliteSetup;
const port = parentPort!;
let files: { lock: Sqlite.Database | null; data: Sqlite.Database } | undefined;

function open(): NonNullable<typeof files> {
  // The system drops this lock when the process dies, however it dies.
  const lock = exclusive
    ? new Sqlite(join(folder, 'server.lock'), { timeout: 0 }).exec('begin exclusive')
    : null;
  const data = new Sqlite(sqliteFileIn(folder));
  data.pragma('journal_mode = wal');
  data.pragma('synchronous = full');
  data.pragma('secure_delete = on');
  return { lock, data };
}

function run(sql: string, parameters: readonly unknown[]): QueryResult<unknown> {
  files ??= open();
  // A full disk rolls a transaction back by itself, and the error that matters is that one.
  if (sql === 'rollback' && !files.data.inTransaction) return { rows: [] };
  const statement = files.data.prepare(sql);
  if (statement.reader) return { rows: statement.all(parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

port.on('message', (request: SqliteRequest) => {
  if (request === 'close') {
    files?.data.close();
    files?.lock?.close();
    return port.close();
  }
  try {
    port.postMessage({ result: run(request.sql, request.parameters) } satisfies SqliteAnswer);
  } catch (error) {
    const { code, message } = error as { code: string; message: string };
    port.postMessage({ failure: { code, message } } satisfies SqliteAnswer);
  }
});
