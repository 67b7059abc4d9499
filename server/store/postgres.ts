import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';

/** Shorter than a lease, so that a paused process cannot keep its successor from a room's row. */
const IDLE_TRANSACTION_MS = 3000;
const CONNECT_TIMEOUT_MS = 3000;

export function postgresDialect(connectionString: string, connections: number, timeoutMs: number): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    max: connections,
    query_timeout: timeoutMs,
    // A connection that has gone silent returns to the pool when its query times out. This retires it.
    maxLifetimeSeconds: (2 * timeoutMs) / 1000,
    idle_in_transaction_session_timeout: IDLE_TRANSACTION_MS,
  });
  // A broken connection also fails its next query, which is where it is handled. Unheard, it ends the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
