import { execFile } from 'node:child_process';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { parseSettings } from '../../server/settings.js';
import { freePort } from '../support/ports.js';
import { findProgram } from '../support/programs.js';
import { CLEAN_ENV, launch, scratchFolder, spawnServer } from '../support/server.js';
import { confined } from './confined.js';
import { CHECKOUT, copyCheckout, replayDockerfile } from './dockerfile.js';

const execute = promisify(execFile);

async function expectPages(url: string) {
  const script = /(assets\/[^"]+\.js)"/.exec(await (await fetch(`${url}/practice`)).text())![1];
  expect((await fetch(`${url}/${script}`)).headers.get('content-type')).toContain('javascript');
}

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

test('installed from its tarball, it serves the game, and both libraries import with types', async () => {
  const folder = scratchFolder();
  const run = async (program: string, ...flags: string[]) =>
    (await execute(program, flags, { cwd: folder, env: CLEAN_ENV })).stdout.trim();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const tarball = (await run('npm', 'pack', CHECKOUT, '--ignore-scripts', '--silent')).split('\n').at(-1)!;
  await run('npm', 'install', '--ignore-scripts', '--prefer-offline', `./${tarball}`);

  const { url } = await spawnServer([], { command: join(folder, 'node_modules/.bin/hanoi-race') });
  await expectPages(url);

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
});

test('every library that the built code imports is a dependency, not one that npm happens to hoist', () => {
  const read = (...path: string[]) => readFileSync(join(CHECKOUT, ...path), 'utf8');
  const imported = readdirSync(join(CHECKOUT, 'dist'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.js') && !file.startsWith('pages'))
    .flatMap((file) => [
      ...read('dist', file).matchAll(/^import .*['"](?!node:)(@[^/]+\/[^/'"]+|\w[^/'"]*).*['"];$/gm),
    ])
    .map(([, library]) => library);
  expect([...new Set(imported)].sort()).toEqual(Object.keys(JSON.parse(read('package.json')).dependencies));
});

test('a fresh clone starts with Node alone, says little before its address, and leaves pruned packages pruned', async () => {
  const cwd = scratchFolder();
  copyCheckout(cwd);
  const bin = scratchFolder();
  for (const name of ['node', 'npm', 'sh']) symlinkSync(findProgram([name])!, join(bin, name));
  const env = { PATH: bin, PORT: '0', NODE_ENV: 'production' };
  const npm = (line: string) => launch(['sh', '-c', `exec npm ${line} 2>&1`], { cwd, env, detached: true });
  const linesAbove = ({ output }) =>
    output.stdout
      .split('hanoi-race is at')[0]
      .split('\n')
      .filter((line) => line && !line.startsWith('> '));

  const first = await npm('start');
  expect(linesAbove(first)).toEqual(['Installing packages...']);
  await expectPages(first.url);
  await first.kill('SIGTERM');

  await execute('npm', ['prune', '--omit=dev'], { cwd, env: CLEAN_ENV });
  utimesSync(join(cwd, 'package-lock.json'), new Date(), new Date());
  const second = await npm('run lan');
  expect(linesAbove(second)).toEqual([]);
  expect(second.output.stdout).toMatch(/Friends can join|on no network/);
  expect(existsSync(join(cwd, 'node_modules/vite'))).toBe(false);
  await second.kill('SIGTERM');

  // An edit brings the tools back, even inside a global install, as from a git URL.
  appendFileSync(join(cwd, 'server/cli/main.ts'), 'process.title = "edited";');
  const global = { npm_config_global: 'true', npm_config_allow_scripts: 'esbuild' };
  const PATH = [join(cwd, 'node_modules/.bin'), bin].join(delimiter);
  await execute('node', ['scripts/prepare.js'], { cwd, env: { ...CLEAN_ENV, ...global, PATH } });
  expect(readFileSync(join(cwd, 'dist/server/cli/main.js'), 'utf8')).toContain('"edited"');
});

test("the Dockerfile's steps make a server that listens on PORT and writes only to the volume", async () => {
  const { command, cwd, env, volume, user, port: exposed } = await replayDockerfile();
  expect(exposed).toBe(parseSettings({}).port);
  const port = String(await freePort());
  const server = await launch(confined(volume, user, command), { cwd, env: { ...env, PORT: port } });
  expect(server.port).toBe(port);
  expect(server.output.stdout).toMatch(/Friends can join|on no network/);
  await expectPages(server.url);
  expect(await server.kill('SIGTERM')).toBe(0);
  expect(readdirSync(volume)).toContain('hanoi-race.sqlite');
  expect(existsSync(join(cwd, 'node_modules/vite'))).toBe(false);
});
