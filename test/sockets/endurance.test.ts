import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { final, host, join, playBest, racing, results } from '../support/players.js';
import { relay } from '../support/relay.js';
import { scratchFolder, spawnServer } from '../support/server.js';
import { stockClient } from '../support/stock-client.js';

const MAX_FLOOD_ROUNDS = 60;

test('under a memory cap, floods and stalled clients leave honest races to finish rightly', async () => {
  const { url, child } = await spawnServer([], { nodeFlags: ['--max-old-space-size=96'] });
  const rooms = await Promise.all(
    [1, 2, 3].map(async () => {
      const ada = await host(url, { disks: 6, seats: 40, botPace: 12 });
      return [ada, await join(url, ada.code)];
    }),
  );
  const network = await relay(url);
  await Promise.all(
    rooms.flatMap(([{ code }]) =>
      Array.from({ length: 20 }, () => stockClient(network.url, code, { watch: true })),
    ),
  );
  network.stopReading();

  await Promise.all(rooms.map(([ada]) => ada.start()));
  await racing(...rooms.flat());
  for (const player of rooms.flat()) playBest(player);
  let isOver = false;
  const finished = final(...rooms.flat()).finally(() => (isOver = true));
  const floods = [
    ['command', { type: 'resync' }],
    ['move', 'x', 0, 'a'.repeat(2000)],
    ['command', 'x'.repeat(8000)],
  ];
  let rounds = 0;
  for (; rounds < MAX_FLOOD_ROUNDS && !isOver; rounds++) {
    const flooding = rooms.map(async ([{ code }], index) => {
      const { socket, next } = await stockClient(url, code, { watch: true });
      const cutOff = next('disconnect');
      for (let count = 0; count < 500; count++) socket.emit(...floods[index]);
      await cutOff;
    });
    await Promise.all(flooding);
  }

  await finished;
  expect(rounds).toBeGreaterThan(0);
  for (const [ada, lin] of rooms) {
    expect(results(lin.state)).toEqual(results(ada.state));
    expect(ada.state.seats.slice(0, 2).map(({ moves }) => moves)).toEqual([63, 63]);
    expect(ada.state.race!.interrupted).toBe(false);
  }
  expect(child.exitCode).toBeNull();
});

test('after 10,000 rooms have come and gone, timers, rooms and heap are back', async () => {
  const flags = ['--expose-gc', '--max-old-space-size=192', '--import', 'tsx'];
  const script = fileURLToPath(new URL('come-and-go.ts', import.meta.url));
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, script, scratchFolder()]);
  const { before, after } = JSON.parse(stdout);
  expect(after).toMatchObject({ rooms: 0, timers: 0, connections: 0, rows: 0 });
  expect(after.objects - before.objects).toBeLessThan(1000);
  // Compiled code grows by some megabytes. Rooms that stayed would take a hundred.
  expect(after.heapBytes - before.heapBytes).toBeLessThan(10e6);
});
