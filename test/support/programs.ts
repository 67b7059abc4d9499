import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of `names` that is on PATH or in `extraFolders`, or null. */
export function findProgram(names: string[], extraFolders: string[] = []): string | null {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync) ?? null;
}

/**
 * What `find` finds, after installing `debianPackage` if need be. Null when the program is missing and this
 * is not root on Debian.
 */
export function findOrInstall(find: () => string | null, debianPackage: string): string | null {
  const found = find();
  if (found !== null || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return found;
  console.log(`Installing Debian's ${debianPackage}, which the tests need.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const command of [['update'], ['install', '--yes', '--no-install-recommends', debianPackage]]) {
    execFileSync('apt-get', ['-qq', ...command], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return find();
}
