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

/** Finds or installs PostgreSQL and nginx. Where one is missing, the tests that need it fail and say so. */
export default function setup(project: TestProject) {
  project.provide('postgresFolder', findPostgresFolder());
  project.provide(
    'nginx',
    findOrInstall(() => findProgram(['nginx'], ['/usr/sbin']), 'nginx-light'),
  );
}
