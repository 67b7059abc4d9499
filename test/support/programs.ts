import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first of `names` that is on PATH or in `extraFolders`, or null. */
export function findProgram(names: string[], extraFolders: string[] = []): string | null {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...extraFolders];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync) ?? null;
}

/** Runs an installer. One that fails has said why, and leaves its program missing. */
export function tryToInstall(program: string, ...flags: string[]) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    execFileSync(program, flags, { env, stdio: ['ignore', 'ignore', 'inherit'] });
  } catch (error) {
    console.warn(error.message);
  }
}

/** What `find` finds, after installing `debianPackage` if need be and this is root on Debian. Otherwise null. */
export function findOrInstall(find: () => string | null, debianPackage: string): string | null {
  const found = find();
  if (found !== null || process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return found;
  console.log(`Installing Debian's ${debianPackage}, which the tests need.`);
  tryToInstall('apt-get', '-qq', 'update');
  tryToInstall('apt-get', '-qq', 'install', '--yes', '--no-install-recommends', debianPackage);
  return find();
}
