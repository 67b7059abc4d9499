import { expect, test } from 'vitest';
import { table } from './table.js';

/** A race on a server that has `demand` deliveries a second to make. */
async function race(seats: number, { demand = 0, watchers = 0 }) {
  const { ada, join, start, pass, stage } = await table({ disks: 5, seats });
  const rivals = await Promise.all(Array.from({ length: seats - 1 }, () => join('Lin')));
  const crowd = await Promise.all(Array.from({ length: watchers }, () => join('Sam', { watch: true })));
  await start(1000);
  const { pacer } = stage.server!.reception;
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
  ['a quiet server', 4, 0, 2, 2],
  ['a busy server', 4, 20_000, 48, 52],
  ['a duel on a busy server', 2, 20_000, 2, 2],
  ['a class on a quiet server', 40, 0, 48, 52],
])('rivals see a move in good time: %s', async (_, seats, demand, soonestMs, latestMs) => {
  const { rivals, seenMs } = await race(seats, { demand });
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
  const { join, pass, room } = await table();
  const { token } = await join('Sam', { watch: true });
  await pass(2000);
  for (let tab = 0; tab < 50; tab++) (await join('Sam', { watch: true, token })).close();
  await pass(10);
  expect(room().audience.caughtUp.length).toBeLessThan(10);
});
