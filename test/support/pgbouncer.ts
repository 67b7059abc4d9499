import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { daemon } from './daemon.js';
import { need } from './need.js';
import { freePort } from './ports.js';
import { UNPRIVILEGED } from './postgres.js';
import { scratchFolder } from './server.js';

/** A real PgBouncer in front of `databaseUrl`. Returns the address to use in its place. */
export async function pgbouncer(databaseUrl: string, poolMode: 'session' | 'transaction') {
  const program = need('PgBouncer', inject('pgbouncer'));
  const folder = scratchFolder();
  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port} user=${url.username}`,
    '[pgbouncer]',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_type = any',
    `pool_mode = ${poolMode}`,
    // As on a busy pooler, a client's next transaction goes to another connection.
    'server_round_robin = 1',
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), settings.join('\n'));
  chmodSync(folder, 0o755);
  await daemon(program, ['pgbouncer.ini'], port, { ...UNPRIVILEGED, cwd: folder });
  url.port = String(port);
  return url.href;
}
