import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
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

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function findInitdb() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return findProgram(
    ['initdb'],
    versions.map((version) => `${DEBIAN_POSTGRES}/${version}/bin`),
  );
}

const named =
  (...names: string[]) =>
  () =>
    findProgram(names, ['/usr/sbin', '/Applications/Firefox.app/Contents/MacOS']);
const findChromium = named('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');

/** Every program that the tests need, and Debian's package for it. */
export const PROGRAMS = {
  chromium: { debian: 'chromium', find: () => process.env.CHROMIUM_PATH || findChromium() },
  headlessShell: { debian: 'chromium-headless-shell', find: named('chromium-headless-shell') },
  firefox: { debian: 'firefox-esr', find: named('firefox-esr', 'firefox') },
  webKitDriver: { debian: 'webkit2gtk-driver', find: named('WebKitWebDriver') },
  xvfb: { debian: 'xvfb', find: named('Xvfb') },
  initdb: { debian: 'postgresql', find: findInitdb },
  pgbouncer: { debian: 'pgbouncer', find: named('pgbouncer') },
  nginx: { debian: 'nginx-light', find: named('nginx') },
  caddy: { debian: 'caddy', find: named('caddy') },
  openssl: { debian: 'openssl', find: named('openssl') },
  python: { debian: 'python3', find: named('python3') },
  ip: { debian: 'iproute2', find: named('ip') },
};

let mayInstall = process.getuid?.() === 0 && existsSync('/etc/debian_version');

/** A program's path, or null. As root on Debian, the first that is missing has all the missing ones installed. */
export function findOrInstall(name: string): string | null {
  if (mayInstall && !PROGRAMS[name].find()) {
    mayInstall = false;
    const packages = Object.values(PROGRAMS).flatMap(({ debian, find }) => (find() ? [] : debian));
    console.log(`Installing Debian's ${packages.join(', ')}, which the tests need.`);
    // As patterns, so that a package which this release lacks does not stop the others.
    const patterns = packages.map((name) => `?exact-name(${name})`);
    tryToInstall('apt-get', '-qq', 'update');
    tryToInstall('apt-get', '-qq', 'install', '--yes', '--no-install-recommends', ...patterns);
  }
  return PROGRAMS[name].find();
}
