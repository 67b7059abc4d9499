// Makes a checkout runnable: installs when the lock file is newer than the install, builds when a source
// is newer than the build. Plain JavaScript, because it runs before there is a compiler.
import { execSync } from 'node:child_process';
import { chmodSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const SOURCE_FOLDERS = ['shared', 'server', 'client'];
const COMMAND = 'dist/server/cli/main.js';
const LAST_BUILT = 'dist/pages/index.html';

/** @param {string} path @returns {number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Standard output is left to npm, which prints a tarball's name there. @param {string} command */
const run = (command) => execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });

/** @returns {boolean} */
function needsInstall() {
  if (!changedAt('node_modules/vite')) return true;
  const insideInstall = process.env.npm_lifecycle_event === 'prepare';
  return !insideInstall && changedAt('package-lock.json') > changedAt('node_modules/.package-lock.json');
}

/** @returns {boolean} */
function needsBuild() {
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const builtAt = changedAt(LAST_BUILT);
  return [...sources, 'package-lock.json', 'tsconfig.base.json'].some((file) => changedAt(file) > builtAt);
}

// `npm install --global --allow-scripts` hands both settings down, and an install in a project can have neither.
delete process.env.npm_config_allow_scripts;
if (needsInstall()) run('npm install --include=dev --no-save --global=false');
if (needsBuild()) {
  rmSync('dist', { recursive: true, force: true });
  run('tsc -p server --noCheck');
  chmodSync(COMMAND, 0o755);
  run('vite build client --logLevel warn');
}
