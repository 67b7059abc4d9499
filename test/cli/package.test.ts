import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder, spawnServer } from '../support/server.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

const PROGRAM = `
import { distance, parsePosition } from 'hanoi-race';
import { createRoom, joinRoom } from 'hanoi-race/client';

const moves: bigint = distance(parsePosition('ABB'), parsePosition('BAA'));
const host = await createRoom('URL', { name: 'Ada', disks: 2, seats: 4, botPace: 3 });
const guest = await joinRoom('URL', host.code, { name: 'Lin' });
const pegs: number[][] | undefined = guest.state.seats[1]?.pegs;
// @ts-expect-error The types are real ones, not any.
const seat: string = guest.seat;
console.log(JSON.stringify({ moves: String(moves), pegs, seat }));
await Promise.all([host.leave(), guest.leave()]);
`;

test(
  'installed from its tarball, it serves the game, and both libraries import with types',
  { timeout: 300_000 },
  async () => {
    const folder = scratchFolder();
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => name !== 'npm_config_local_prefix'),
    );
    const run = async (program: string, ...flags: string[]) =>
      (await promisify(execFile)(program, flags, { cwd: folder, env })).stdout.trim();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const tarball = (await run('npm', 'pack', CHECKOUT, '--ignore-scripts', '--silent')).split('\n').at(-1)!;
    await run('npm', 'install', '--ignore-scripts', '--prefer-offline', `./${tarball}`);

    const { url } = await spawnServer([], { command: join(folder, 'node_modules/.bin/hanoi-race') });
    const script = /src="\.\/(assets\/[^"]+)"/.exec(await (await fetch(`${url}/practice`)).text())![1];
    expect((await fetch(`${url}/${script}`)).headers.get('content-type')).toContain('javascript');

    writeFileSync(join(folder, 'program.ts'), PROGRAM.replaceAll('URL', url));
    await run(
      join(CHECKOUT, 'node_modules/.bin/tsc'),
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'program.ts',
    );
    expect(JSON.parse(await run(process.execPath, 'program.js'))).toEqual({
      moves: '5',
      pegs: [[2, 1], [], []],
      seat: 1,
    });
  },
);

test('every library that the built code imports is a dependency, not one that npm happens to hoist', () => {
  const read = (...path: string[]) => readFileSync(join(CHECKOUT, ...path), 'utf8');
  const imported = readdirSync(join(CHECKOUT, 'dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js') && !file.startsWith('pages'))
    .flatMap((file) => [
      ...read('dist', file).matchAll(/^import .*'(?!node:)(@[^/]+\/[^/']+|\w[^/']*).*';$/gm),
    ])
    .map(([, library]) => library);
  expect([...new Set(imported)].sort()).toEqual(Object.keys(JSON.parse(read('package.json')).dependencies));
});

test('a clone installs its own tools inside a global install that allows scripts, as from a git URL', async () => {
  const cwd = scratchFolder();
  for (const folder of ['shared', 'server', 'client', 'dist/pages'])
    mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'dist/pages/index.html'), '');
  const env = {
    PATH: process.env.PATH,
    npm_config_global: 'true',
    npm_config_allow_scripts: 'esbuild',
  };
  const { stderr } = await promisify(execFile)(process.execPath, [join(CHECKOUT, 'scripts/prepare.js')], {
    cwd,
    env,
  });
  expect(stderr).toContain('up to date');
});
