// SQLite runs on this thread, so that a slow disk never holds up a move.
import type { QueryResult } from 'kysely';
import { parentPort, workerData } from 'node:worker_threads';
import { CodedError } from '../../shared/coded-error.js';
import { openSqliteFiles, type SqliteFiles, type SqliteSetup } from './sqlite-file.js';

export type SqliteRequest = { sql: string; parameters: readonly unknown[] } | 'close';
/** A failure has a `code` when its message is one of ours, written for the operator. */
export type SqliteAnswer = { result: QueryResult<unknown> } | { code?: string; message: string };

const port = parentPort!;
let files: SqliteFiles | undefined;

function run(sql: string, parameters: readonly unknown[]): QueryResult<unknown> {
  files ??= openSqliteFiles(workerData as SqliteSetup);
  // A full disk rolls a transaction back by itself, and the error that matters is that one.
  if (sql === 'rollback' && !files.data.isTransaction) return { rows: [] };
  const statement = files.data.prepare(sql);
  if (statement.columns().length > 0) return { rows: statement.all(...parameters) };
  return { rows: [], numAffectedRows: BigInt(statement.run(...parameters).changes) };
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
    const code = error instanceof CodedError ? String(error.code) : undefined;
    port.postMessage({ code, message: (error as Error).message } satisfies SqliteAnswer);
  }
});
