import { execFile } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from './ports.js';

const NOBODY = 65534;

/** A real PostgreSQL on loopback, with an empty database. `programs` is the folder that holds `initdb`. */
export async function startPostgres(programs: string | null) {
  if (!programs) throw new Error('This needs PostgreSQL: install it, and put initdb on PATH.');
  const folder = mkdtempSync(join(tmpdir(), 'hanoi-race-postgres-'));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program: string, ...flags: string[]) =>
    promisify(execFile)(join(programs, program), flags, { ...user, cwd: folder });
  const control = (...flags: string[]) => run('pg_ctl', '--pgdata=data', '--log=log', '--wait', ...flags);
  const port = await freePort();
  const start = () =>
    control('start', '-o', `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`);
  const stop = () => control('stop', '--mode=fast');

  await run(
    'initdb',
    '--pgdata=data',
    '--username=hanoi',
    '--auth=trust',
    '--encoding=UTF8',
    '--locale=C',
    '--no-sync',
  );
  await start();
  return {
    url: `postgres://hanoi@127.0.0.1:${port}/postgres`,
    /** Runs one of PostgreSQL's programs, such as `pg_dump`. */
    run,
    start,
    stop,
    remove: async () => {
      await control('stop', '--mode=immediate').catch(() => 'already stopped');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
