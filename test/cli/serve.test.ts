import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { fetchServerInfo } from '../../client/connection/index.js';
import { addressesOf } from '../../server/addresses.js';
import { final, host, racing, until } from '../support/players.js';
import { COMMAND, serve, spawnServer } from '../support/server.js';

test('it listens on loopback unless --host says otherwise, and invites say so', async () => {
  const closed = await spawnServer();
  expect(closed.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await fetchServerInfo(closed.url)).toEqual({ inviteUrl: null, localOnly: true });

  const open = await spawnServer(['--host']);
  const [networkUrl] = addressesOf({ address: '::', family: 'IPv6', port: Number(open.port) }).network;
  await expect
    .poll(() => open.output.stdout)
    .toContain(networkUrl ? `Friends can join at ${networkUrl}` : 'Only this computer');
  expect((await fetchServerInfo(open.url)).inviteUrl).toBe(networkUrl ? `${networkUrl}/` : null);
});

test('a port in use gets one line', async () => {
  const { port } = await spawnServer();
  await expect(spawnServer(['--port', port])).rejects.toThrow(
    new Error(`error: Port ${port} is in use. Choose another with --port.\n`),
  );
});

test('bad settings are named, and their values are not', async () => {
  const env = { HANOI_MAX_PER_ADDRESS: 'many', DATABASE_URL: 'mysql://ada:hunter2@127.0.0.1' };
  const { message } = await spawnServer(['--port', '70000', '--trust-proxy', 'anyone'], { env }).catch(
    (error) => error,
  );
  for (const name of ['--port (PORT)', 'HANOI_MAX_PER_ADDRESS', 'DATABASE_URL', '--trust-proxy'])
    expect(message).toContain(name);
  expect(message).not.toContain('hunter2');
  await expect(spawnServer(['--data', COMMAND])).rejects.toThrow(
    /^error: Cannot open the database at --data .*\n$/,
  );
});

test('`bot` takes a seat as a bot, races, and leaves when it is stopped', async () => {
  const { url } = await serve();
  const ada = await host(url, { watch: true });
  const child = spawn(process.execPath, [COMMAND, 'bot', `${url}/r/${ada.code}`, '--pace', '12']);
  onTestFinished(() => void child.kill('SIGKILL'));
  await until(ada, ({ seats }) => seats[0]?.ready);
  await ada.start();
  await racing(ada);
  expect((await final(ada))[0].seats).toMatchObject([{ name: 'Solver', bot: true, moves: 7, place: 1 }]);
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
  await until(ada, ({ people }) => people.length === 1);
});

test("the manual's own bot plays a race", async () => {
  const { url } = await serve();
  const ada = await host(url, { watch: true });
  const example = /```js\n(.*?)```/s.exec(readFileSync('docs/bots.md', 'utf8'))![1];
  const child = spawn(process.execPath, ['--input-type=module', '--eval', example, 'bot.mjs', url, ada.code]);
  onTestFinished(() => void child.kill('SIGKILL'));
  await until(ada, ({ seats }) => seats.length === 1);
  await ada.start();
  expect((await final(ada))[0].seats).toMatchObject([{ name: 'Recursion', bot: true, moves: 7, place: 1 }]);
});
