import { toast } from './toast.js';

const READING_MS = 1200;
/** If a reload this recent did not help, another would only start a loop. */
const RECENT_MS = 30_000;

let reloading = false;

/** Says `reason` and reloads, once. A racer comes back to their seat with their moves. */
export function reloadForUpdate(reason: string): void {
  if (reloading) return;
  // The history entry outlives a reload, belongs to this tab alone, and works where storage is blocked.
  const entry = history.state as { reloadedAtMs?: number } | null;
  reloading = navigator.onLine && Date.now() - (entry?.reloadedAtMs ?? 0) > RECENT_MS;
  toast(`${reason} ${reloading ? 'Reloading…' : 'Reload the page to try again.'}`);
  if (!reloading) return;
  history.replaceState({ ...entry, reloadedAtMs: Date.now() }, '');
  setTimeout(() => location.reload(), READING_MS);
}
