import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'node:tls';
import { once } from 'node:events';
import { inject, vi } from 'vitest';
import { daemon } from './daemon.js';
import { documented } from './manual.js';
import { need } from './need.js';
import { scratchFolder } from './server.js';

/** Caddy is its own certificate authority here, listens on loopback, and leaves the machine's trust alone. */
const OPTIONS = `{
  admin off
  local_certs
  skip_install_trust
  auto_https disable_redirects
  default_bind 127.0.0.1
}`;

/** A real Caddy that runs the configuration in docs/deploy.md. Returns the file of its root certificate. */
export async function caddy(siteUrl: string, serverPort: string) {
  const program = need('Caddy', inject('caddy'));
  const folder = scratchFolder();
  const { host, hostname, port } = new URL(siteUrl);
  const site = documented('caddyfile').replace('hanoi.example.org', host).replace('3000', serverPort);
  writeFileSync(join(folder, 'Caddyfile'), `${OPTIONS}\n${site}`);
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  await daemon(program, ['run'], Number(port), { cwd: folder, env });

  const rootFile = join(folder, 'caddy/pki/authorities/local/root.crt');
  const shakeHands = async () => {
    const socket = connect({ host: hostname, servername: hostname, port: +port, ca: readFileSync(rootFile) });
    await once(socket, 'secureConnect');
    socket.destroy();
  };
  await vi.waitFor(shakeHands, { timeout: 20_000 });
  return rootFile;
}
