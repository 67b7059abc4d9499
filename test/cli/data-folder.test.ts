import { readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sqliteFileIn } from '../../server/database/sqlite-file.js';
import { run } from '../support/command.js';
import { host } from '../support/players.js';
import { scratchFolder, spawnServer } from '../support/server.js';

/** The folder of a server that made a room and then got `signal`. */
async function usedFolder(signal: NodeJS.Signals) {
  const data = scratchFolder();
  const server = await spawnServer(['--data', data]);
  (await host(server.url)).close();
  await server.kill(signal);
  return data;
}

const contentsOf = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]);

test('a server that stops leaves everything in one file', async () => {
  expect(readdirSync(await usedFolder('SIGTERM'))).toEqual(['hanoi-race.sqlite', 'server.lock']);
});

test.each([
  ['empty', (file: string) => truncateSync(file)],
  ['missing', (file: string) => rmSync(file)],
])('a database that is %s is not taken for a new one, and what is left of it is kept', async (word, lose) => {
  const data = await usedFolder('SIGKILL');
  lose(sqliteFileIn(data));
  const before = contentsOf(data).filter(([name]) => name.startsWith('hanoi-race'));
  await expect(spawnServer(['--data', data])).rejects.toThrow(`error: ${sqliteFileIn(data)} is ${word}`);
  expect((await run(['unlist', 'id', '--data', data])).status).toBe(2);
  expect(contentsOf(data)).toEqual(expect.arrayContaining(before));
});

test('a damaged lock is named as the cause, with a remedy that works', async () => {
  const data = await usedFolder('SIGTERM');
  const lock = join(data, 'server.lock');
  writeFileSync(lock, 'Not what SQLite wrote here. '.repeat(10));
  await expect(spawnServer(['--data', data])).rejects.toThrow(
    /^error: Cannot lock .*server\.lock.*delete it/,
  );
  rmSync(lock);
  await spawnServer(['--data', data]);
});
