import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findOrInstall, findProgram } from './programs.js';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

export function findPostgresFolder() {
  const versions = () => (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : []);
  const find = () =>
    findProgram(
      ['initdb'],
      versions().map((version) => `${DEBIAN_POSTGRES}/${version}/bin`),
    );
  const initdb = findOrInstall(find, 'postgresql');
  return initdb && dirname(realpathSync(initdb));
}

/** Debian's package for each program. */
const PACKAGES = {
  nginx: 'nginx-light',
  caddy: 'caddy',
  pgbouncer: 'pgbouncer',
  openssl: 'openssl',
  ip: 'iproute2',
};

/** Finds or installs each program, for `inject`. One that is missing is null, which `need` acts on. */
export default function setup(project: TestProject) {
  project.provide('postgresFolder', findPostgresFolder());
  for (const [name, debianPackage] of Object.entries(PACKAGES)) {
    project.provide(
      name,
      findOrInstall(() => findProgram([name], ['/usr/sbin']), debianPackage),
    );
  }
}
