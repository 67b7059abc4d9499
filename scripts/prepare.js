// Makes a checkout runnable: builds when the sources have changed, and installs only what is then needed.
// `--tools` asks for the development packages in any case. It compares contents, as copying and pruning change
// dates. Plain JavaScript, because it runs before there is a compiler.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

const SOURCE_FOLDERS = ['shared', 'server', 'client'];
const COMMAND = 'dist/server/cli/main.js';
const STAMP = 'dist/sources.sha256';
/** No package needs its install script, so nothing can call for a compiler. */
const INSTALL = 'npm install --no-save --ignore-scripts --no-audit --no-fund --loglevel=error --global=false';

/** @param {string} path @returns {string | null} */
const read = (path) => (existsSync(path) ? readFileSync(path, 'utf8') : null);

/** @type {[path: string, { version: string, dev?: true, optional?: true, devOptional?: true }][]} */
const locked = Object.entries(JSON.parse(readFileSync('package-lock.json', 'utf8')).packages);

/** @type {{ browserslist: string[] }} */
const { browserslist } = JSON.parse(readFileSync('package.json', 'utf8'));

/** @param {boolean} withTools @returns {boolean} */
function isInstalled(withTools) {
  return locked
    .filter(
      ([path, { dev, optional, devOptional }]) => path && !optional && (withTools || !(dev || devOptional)),
    )
    .every(([path, { version }]) => JSON.parse(read(join(path, 'package.json')) ?? '{}').version === version);
}

/** @returns {string} */
function hashSources() {
  const files = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  )
    .filter((entry) => entry.isFile() && !entry.name.endsWith('.test.ts'))
    .map(({ parentPath, name }) => join(parentPath, name));
  const hash = createHash('sha256').update(browserslist.join());
  for (const file of [...files.sort(), 'tsconfig.base.json', 'tsconfig.library.json'])
    hash.update(file).update(readFileSync(file));
  for (const [path, { version, optional }] of locked) if (!optional) hash.update(`${path}@${version}`);
  return hash.digest('hex');
}

/** Says nothing unless it fails, and then ends this script. @param {string} command @returns {Promise<void>} */
async function run(command) {
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', process.stderr] });
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const [status] = await once(child, 'close');
  if (status === 0) return;
  process.stderr.write(`${output}This failed: ${command}\n`);
  process.exit(1);
}

const sources = hashSources();
const isBuilt = read(STAMP) === sources;
const withTools = !isBuilt || process.argv.includes('--tools');

if (!isInstalled(withTools)) {
  // Standard output is left to npm, which prints a tarball's name there.
  process.stderr.write('Installing packages...\n');
  // `npm install --global --allow-scripts` hands both settings down, and an install in a project can have neither.
  delete process.env.npm_config_allow_scripts;
  await run(`${INSTALL} ${withTools ? '--include=dev' : '--omit=dev'}`);
}
if (!isBuilt) {
  rmSync('dist', { recursive: true, force: true });
  await Promise.all([
    run('tsc -p tsconfig.library.json --noCheck'),
    run('vite build server --logLevel warn'),
    run('vite build client --logLevel warn'),
  ]);
  chmodSync(COMMAND, 0o755);
  writeFileSync(STAMP, sources);
}
