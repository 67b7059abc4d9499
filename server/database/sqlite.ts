import { CompiledQuery, Kysely, sql, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import type { DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { CodedError } from '../../shared/coded-error.js';
import type { Database } from './database.js';
import { migrate } from './migrations/index.js';
import type { SqliteSetup } from './sqlite-file.js';
import type { SqliteAnswer, SqliteRequest } from './sqlite-worker.js';
import type { Tables } from './tables.js';

const WORKER_FILE = '#dist/server/sqlite-worker.js';

/** Kysely's own SQLite driver works on the calling thread, fsync included. This one asks a worker. */
class WorkerDriver implements Driver, DatabaseConnection {
  private worker!: Worker;
  private turn: Promise<void> = Promise.resolve();
  private endTurn = (): void => undefined;

  constructor(private readonly setup: SqliteSetup) {}

  init(): Promise<void> {
    this.worker = new Worker(createRequire(import.meta.url).resolve(WORKER_FILE), {
      workerData: this.setup,
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    return Promise.resolve();
  }

  /** There is one connection, and callers take turns with it. */
  async acquireConnection(): Promise<DatabaseConnection> {
    const previous = this.turn;
    let endTurn!: () => void;
    this.turn = new Promise((resolve) => (endTurn = resolve));
    await previous;
    this.endTurn = endTurn;
    return this;
  }

  releaseConnection(): Promise<void> {
    this.endTurn();
    return Promise.resolve();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.worker.postMessage({ sql, parameters } satisfies SqliteRequest);
    const [answer] = (await once(this.worker, 'message')) as [SqliteAnswer];
    if ('result' in answer) return answer.result as QueryResult<Row>;
    throw answer.code ? new CodedError(answer.code, answer.message) : new Error(answer.message);
  }

  streamQuery(): never {
    throw new Error('Read in pages: a stream would hold the only connection.');
  }

  async beginTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    await this.executeQuery(CompiledQuery.raw('rollback'));
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    this.worker.postMessage('close' satisfies SqliteRequest);
    await once(this.worker, 'exit');
  }
}

/** SQLite can change tables inside a transaction, so a crash cannot leave half a migration. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

function sqliteDialect(setup: SqliteSetup): Dialect {
  return {
    createDriver: () => new WorkerDriver(setup),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

export async function openSqlite(setup: SqliteSetup): Promise<Database> {
  const db = new Kysely<Tables>({ dialect: sqliteDialect(setup) });
  await migrate(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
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
