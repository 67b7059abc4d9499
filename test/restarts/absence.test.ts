import { writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, test } from 'vitest';
import { player, recordsOf } from '../records/recorded.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { scratchFolder, spawnServer } from '../support/server.js';

const [ada, lin] = [player('Ada'), player('Lin')];
const HOUR_MS = 3_600_000;

const elapsedMs = (client) => client.now() - client.state.race.startsAtMs;
const reach = (client, atMs: number) => expect.poll(() => elapsedMs(client)).toBeGreaterThan(atMs);

/** Finishes once the race is `atMs` old, and returns a matcher for the times that the player's screen then showed. */
async function finishAt(client, atMs: number, slackMs = 100) {
  await reach(client, atMs);
  const fromMs = elapsedMs(client) - slackMs;
  playBest(client);
  const toMs = elapsedMs(client) + slackMs;
  return expect.toSatisfy((timeMs) => timeMs > fromMs && timeMs < toMs, `from ${fromMs} to ${toMs} ms`);
}

test('finishes made while the server is dead keep their order and their times, past the time limit', async () => {
  const flags = ['--data', scratchFolder()];
  const server = await spawnServer(flags);
  const slower = await host(server.url, { ...lin, timeLimitMs: 3000 });
  const faster = await join(server.url, slower.code, ada);
  await slower.start();
  await racing(slower, faster);
  await server.kill();
  const [sooner, later] = [await finishAt(faster, 600), await finishAt(slower, 1200)];
  await reach(slower, 3200);

  const { ask } = recordsOf(await spawnServer([...flags, '--port', server.port]));
  const [{ race }] = await final(slower, faster);
  expect(race!.racers).toMatchObject([
    { place: 2, moves: 7, timeMs: later },
    { place: 1, moves: 7, timeMs: sooner },
  ]);
  expect((await ask('me/history', ada)).attempts).toMatchObject([{ unranked: 'interrupted', place: 1 }]);
  expect((await ask('me', ada)).bests).toEqual([]);
});

test('a bot does not beat a solve that was made while the server was paused', async () => {
  const server = await spawnServer();
  const client = await host(server.url, { ...ada, botPace: 3.5 });
  await client.start();
  await racing(client);
  server.child.kill('SIGSTOP');
  const timeMs = await finishAt(client, 500);
  await reach(client, 3000);
  server.child.kill('SIGCONT');

  const [{ race }] = await final(client);
  expect(race).toMatchObject({
    interrupted: true,
    racers: [
      { place: 1, timeMs },
      { place: 2, timeMs: null },
    ],
  });
});

/** A server whose date is put an hour forward by one SIGUSR2, and two hours back by the next. */
async function serverWithSteppingDate(flags: string[]) {
  const script = joinPath(scratchFolder(), 'date.cjs');
  const source = `const now = Date.now, steps = [${HOUR_MS}, ${-HOUR_MS}]; let stepMs = 0;
    Date.now = () => now() + stepMs;
    process.on('SIGUSR2', () => console.log('stepped', (stepMs = steps.shift())));`;
  writeFileSync(script, source);
  const server = await spawnServer(flags, { nodeFlags: ['--require', script] });
  const step = async (toMs: number) => {
    server.child.kill('SIGUSR2');
    await expect.poll(() => server.output.stdout).toContain(`stepped ${toMs}`);
  };
  return { ...server, ...recordsOf(server), step };
}

test('setting the date changes no time, and no deletion', async () => {
  const { url, ask, call, step } = await serverWithSteppingDate([]);
  const stays = await host(url, ada);
  const goes = await join(url, stays.code, lin);
  await stays.start();
  await racing(stays, goes);
  await call('DELETE me', lin);
  await step(HOUR_MS);
  // Far less than the hour, and more than a busy machine takes to hear of a move.
  const timeMs = await finishAt(stays, 500, 60_000);
  await step(-HOUR_MS);
  playBest(goes);
  const [{ raceId }] = await final(stays, goes);

  const { seats } = await ask(`races/${raceId}`);
  expect(seats).toMatchObject([
    { name: 'Ada', place: 1, timeMs },
    { name: null, place: 2 },
  ]);
});

test('a race that was saved under a later date does not count down again', async () => {
  const flags = ['--data', scratchFolder()];
  const server = await serverWithSteppingDate(flags);
  await server.step(HOUR_MS);
  const client = await host(server.url, ada);
  await client.start();
  await racing(client);
  playBest(client, 2);
  await server.kill('SIGTERM');
  await until(client, ({ status }) => status === 'reconnecting');
  await spawnServer([...flags, '--port', server.port]);
  await until(client, ({ status }) => status === 'online');
  expect(elapsedMs(client)).toBeGreaterThan(-3100);
  await racing(client);
  playBest(client);
  expect((await final(client))[0].seats).toMatchObject([{ moves: 7, place: 1 }]);
});
