import { sql } from 'kysely';
import { randomUUID } from 'node:crypto';
import type { Owner } from '../rooms/record.js';
import type { Log } from '../log.js';
import type { Database } from '../database/database.js';

const LEASE_MS = 4000;
const RENEW_MS = 1000;
const FORGOTTEN_MS = 3_600_000;

/** This process's hold on its rooms: one row for all of them, renewed while it lives. */
export class Lease {
  readonly serverId = randomUUID();
  readonly secret = randomUUID();
  /** Whether the last renewal worked. */
  healthy = true;
  private renewedAtMs = performance.now();
  private steadySinceMs = -Infinity;
  private timer: NodeJS.Timeout | undefined;
  private renewal: Promise<void> | null = null;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** `url` is where other processes reach this one. `onLapse` is called if they may have taken its rooms. */
  async begin(url: Owner['url'], onLapse: () => void): Promise<void> {
    const { db, shared, nowMs } = this.database;
    // With SQLite any other row is from before a crash, and nobody else will look at this one.
    await db
      .deleteFrom('servers')
      .$if(shared, (query) => query.where('expires_at_ms', '<', sql<number>`${nowMs} - ${FORGOTTEN_MS}`))
      .execute();
    await this.renew(url);
    if (!shared) return;
    this.timer = setInterval(() => {
      this.renewal ??= this.keep(url, onLapse).finally(() => (this.renewal = null));
    }, RENEW_MS);
  }

  /** After an outage every lease looks expired. Others get a lease's time to renew theirs. */
  canJudgeOthers(): boolean {
    const nowMs = performance.now();
    return nowMs - this.renewedAtMs < LEASE_MS / 2 && nowMs - this.steadySinceMs > LEASE_MS;
  }

  /** Frees all this process's rooms at once. */
  async end(): Promise<void> {
    clearInterval(this.timer);
    await this.renewal;
    await this.database.urgentDb.deleteFrom('servers').where('id', '=', this.serverId).execute();
  }

  private async keep(url: string, onLapse: () => void): Promise<void> {
    try {
      const lapsed = await this.renew(url);
      if (!this.healthy) this.log.info({}, 'the lease is renewed again');
      this.healthy = true;
      if (!lapsed) return;
      this.log.warn({}, 'the lease had lapsed; other copies may have taken rooms');
      onLapse();
    } catch (error) {
      if (this.healthy) this.log.error({ err: error }, 'cannot renew the lease; other copies may take rooms');
      this.healthy = false;
    }
  }

  private async renew(url: string): Promise<boolean> {
    const { urgentDb, shared, nowMs } = this.database;
    const expires_at_ms = shared ? sql<number>`${nowMs} + ${LEASE_MS}` : Number.MAX_SAFE_INTEGER;
    await urgentDb
      .insertInto('servers')
      .values({ id: this.serverId, url, secret: this.secret, expires_at_ms })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ expires_at_ms }))
      .execute();
    const lapsed = this.timer !== undefined && performance.now() - this.renewedAtMs > LEASE_MS - RENEW_MS;
    this.renewedAtMs = performance.now();
    if (lapsed) this.steadySinceMs = this.renewedAtMs;
    return lapsed;
  }
}
