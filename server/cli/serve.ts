import { setFlagsFromString } from 'node:v8';
import { startServer } from '../server.js';
import { parseSettings } from '../settings.js';

/** A database that does not answer must not keep the process from ending. */
const STOP_DEADLINE_MS = 1700;

export async function serve(flags: Record<string, unknown>): Promise<void> {
  // V8 would let garbage pile up to several times the live heap. Little of ours is old, so this costs little.
  setFlagsFromString('--heap-growing-percent=25');
  const settings = parseSettings(flags);
  const server = await startServer(settings);
  let stopping = false;
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => {
      server.services.log.error({}, 'stopped before everything was saved');
      process.exit(1);
    }, STOP_DEADLINE_MS);
    void server.stop().then((saved) => process.exit(saved ? 0 : 1));
  };
  process.on('SIGTERM', stop).on('SIGINT', stop);

  const invites = settings.publicUrl ? [`${settings.publicUrl}/`] : server.network;
  console.log(`hanoi-race is at ${server.local}`);
  for (const url of invites) console.log(`Friends can join at ${url}`);
  if (invites.length === 0)
    console.log('Only this computer can open it. Add --host to let friends on your network in.');
}
