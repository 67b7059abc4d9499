import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findOrInstall, PROGRAMS } from './programs.js';

export function findPostgresFolder() {
  const initdb = findOrInstall('initdb');
  return initdb && dirname(realpathSync(initdb));
}

/** Finds or installs each program, for `inject`. One that is missing is null, which `need` acts on. */
export default function setup(project: TestProject) {
  for (const name of Object.keys(PROGRAMS)) project.provide(name, findOrInstall(name));
  project.provide('postgresFolder', findPostgresFolder());
}
