import { queryObjects } from 'node:v8';
import { expect, test } from 'vitest';
import { ClientSession } from '../../server/transport/client-session.js';
import { table } from './table.js';

/** A race on a server that has `demand` deliveries a second to make, and takes `utilization` of a core. */
async function race(seats: number, { demand = 0, utilization = 0, watchers = 0, tabs = 0 }) {
  const { ada, join, start, pass, stage } = await table({ disks: 5, seats });
  const rivals = await Promise.all(Array.from({ length: seats - 1 }, () => join('Lin')));
  const crowd = await Promise.all(Array.from({ length: watchers }, () => join('Sam', { watch: true })));
  for (let tab = 0; tab < tabs; tab++) await join('Ada', { token: ada.token });
  await start(1000);
  stage.load.utilization = utilization;
  const { pacer } = stage.server!;
  pacer.noteDemand(0, stage.clock.now());
  await pass(250);
  pacer.noteDemand(demand / 4, stage.clock.now());
  /** When each of `clients` sees a move that Ada makes now. The network takes 2 ms of that. */
  const seenMs = async (clients) => {
    const madeMs = stage.clock.now();
    const times = clients.map(
      (client) => new Promise((seen) => client.onMove(() => seen(stage.clock.now() - madeMs))),
    );
    ada.move(0, 1);
    return stage.wait(Promise.all(times));
  };
  return { rivals, crowd, seenMs };
}

test.each([
  ['a quiet server', 4, {}, 2, 2],
  ['a quiet server that is busy with other things', 4, { utilization: 1 }, 2, 2],
  ['many moves, with CPU to spare', 4, { demand: 20_000, utilization: 0.3 }, 10, 14],
  ['many moves, as CPU runs short', 4, { demand: 20_000, utilization: 0.43 }, 29, 33],
  ['many moves, with no CPU to spare', 4, { demand: 20_000, utilization: 0.5 }, 48, 52],
  ['a duel with no CPU to spare', 2, { demand: 20_000, utilization: 0.5 }, 2, 2],
  ['that duel with a second tab', 2, { demand: 20_000, utilization: 0.5, tabs: 1 }, 2, 2],
  ['a class on a quiet server', 40, {}, 48, 52],
])('rivals see a move in good time: %s', async (_, seats, conditions, soonestMs, latestMs) => {
  const { rivals, seenMs } = await race(seats, conditions);
  const times = await seenMs(rivals);
  expect(Math.min(...times)).toBeGreaterThanOrEqual(soonestMs);
  expect(Math.max(...times)).toBeLessThanOrEqual(latestMs);
});

test('a crowd is sent to in slices within 300 ms, and keeps no rival waiting', async () => {
  const { rivals, crowd, seenMs } = await race(4, { watchers: 200 });
  const [rivalMs, ...crowdMs] = await seenMs([rivals[0], ...crowd]);
  expect(rivalMs).toBe(2);
  expect(new Set(crowdMs).size).toBe(2);
  expect(Math.min(...crowdMs)).toBeGreaterThan(250);
  expect(Math.max(...crowdMs)).toBeLessThan(300);
});

test("a watcher's tabs that come and go are not kept, though nothing happens in the room", async () => {
  const { join, pass } = await table();
  const { token } = await join('Sam', { watch: true });
  await pass(2000);
  const visits = () => queryObjects(ClientSession, { format: 'count' });
  const before = visits();
  for (let tab = 0; tab < 50; tab++) (await join('Sam', { watch: true, token })).close();
  await pass(10);
  expect(visits() - before).toBeLessThan(10);
});

test('watchers of bots are sent a few batches a second, which give back when each move was made', async () => {
  const { ada, start, stage } = await table({ disks: 8, seats: 8, botPace: 3 });
  await stage.wait(ada.stand());
  const seen: { arrivedMs: number; delayMs: number }[] = [];
  ada.onMove((_seat, _move, delayMs) => seen.push({ arrivedMs: stage.clock.now(), delayMs }));
  await start(10_000);
  const batches = [...new Set(seen.map(({ arrivedMs }) => arrivedMs))];
  expect(batches.length).toBeLessThanOrEqual(40);
  // Moves that a batch wrongly put before its first would all have no delay.
  expect(seen.filter(({ delayMs }) => delayMs === 0).length / batches.length).toBeLessThan(1.6);
});
