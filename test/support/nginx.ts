import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished, vi } from 'vitest';
import { freePort } from './ports.js';
import { scratchFolder } from './server.js';

const DOCUMENTED = /```nginx\n(.*?)```/s.exec(
  readFileSync(new URL('../../docs/deploy.md', import.meta.url), 'utf8'),
)![1];

/** A real nginx that runs the configuration in docs/deploy.md, in front of `ports`. Returns the game's address. */
export async function nginx(ports: string[], { hashing = true } = {}) {
  const program = inject('nginx');
  if (!program) throw new Error('This needs nginx: install it, and put it on PATH.');
  const folder = scratchFolder();
  const port = await freePort();
  const site = DOCUMENTED.replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(/server 127\.0\.0\.1:3000(.*)/, (_, rest) =>
      ports.map((port) => `server 127.0.0.1:${port}${rest}`).join('\n'),
    )
    .replace(/hash \$.*/, (line) => (hashing ? line : ''));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${name};`,
  );
  const main = 'daemon off; master_process off; pid pid; events { worker_connections 4096; }';
  writeFileSync(join(folder, 'nginx.conf'), `${main} http { access_log off; ${scratch.join(' ')} ${site} }`);

  const child = spawn(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], { stdio: 'inherit' });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const url = `http://127.0.0.1:${port}/hanoi`;
  await vi.waitFor(() => fetch(`${url}/healthz`), { timeout: 20_000 });
  return url;
}
