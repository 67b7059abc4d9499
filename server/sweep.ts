import type { Services } from './services.js';
import { forgetExpired } from './store/erasure.js';

export const SWEEP_MS = 60_000;

/** Closes abandoned rooms, and deletes what was kept only for a while. */
export async function sweep({ database, directory, rooms, log }: Services): Promise<void> {
  const warn = (error: unknown): void => log.warn({ err: error }, 'cannot clear away what has expired');
  for (const code of (await directory.abandoned().catch(warn)) ?? [])
    await rooms.closeAbandoned(code).catch(warn);
  await forgetExpired(database).catch(warn);
}
