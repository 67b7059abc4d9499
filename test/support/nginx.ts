import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { daemon } from './daemon.js';
import { documented } from './manual.js';
import { need } from './need.js';
import { freePort } from './ports.js';
import { scratchFolder } from './server.js';

/** A real nginx that runs the configuration in docs/deploy.md, in front of `ports`. Returns the game's address. */
export async function nginx(ports: string[], { hashing = true } = {}) {
  const program = need('nginx', inject('nginx'));
  const folder = scratchFolder();
  const port = await freePort();
  const site = documented('nginx')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/server 127\.0\.0\.1:3000(.*)/, (_, rest) =>
      ports.map((port) => `server 127.0.0.1:${port}${rest}`).join('\n'),
    )
    .replace(/hash \$.*/, (line) => (hashing ? line : ''));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const main = 'daemon off; master_process off; pid pid; events { worker_connections 4096; }';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${scratch.join(' ')} ${site} }`);

  await daemon(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], port);
  return `http://127.0.0.1:${port}/hanoi`;
}
