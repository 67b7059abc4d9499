// Our server alone, at a usual size and at ten times that.
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { createRoom, joinRoom, makeRoom, newToken, type RoomClient } from '../../client/connection/index.js';
import { until } from '../support/until.js';
import { inBatches, inTurn, median, rounded, timeMs } from './figures.js';
import { measure, OURS, playRound, Rig } from './rig.js';

const BARE_PLAYERS = fileURLToPath(new URL('bare-players.ts', import.meta.url));
const ROOMS_PER_STEP = 80;
const MAX_STEPS = 9;
const LATE_MS = 100;

const row = (work: string, size: number, figures: Record<string, number>) => ({
  work,
  size,
  figures: Object.entries(figures)
    .map(([name, value]) => `${name} ${rounded(value)}`)
    .join(', '),
});

/** From a new process listening, after kill -9 in mid-race, until every client is back in its room. */
function reconnect(count: number) {
  return Rig.use(async (rig) => {
    const first = await rig.server();
    const rooms = await inBatches(count / 4, async () => {
      const host = await createRoom(first.url, { botPace: null });
      return [host, ...(await inTurn(3, () => joinRoom(first.url, host.code)))];
    });
    await Promise.all(rooms.map(([host]) => host.start()));
    const all = (status: string) =>
      Promise.all(rooms.flat().map((client) => until(client, (state) => state.status === status)));
    first.child.kill('SIGKILL');
    await all('reconnecting');
    const second = await rig.server(OURS, [`--port=${new URL(first.url).port}`]);
    const before = await second.usage();
    const allBackMs = await timeMs(() => all('online'));
    const cpuUsEach = ((await second.usage()).cpuUs - before.cpuUs) / count;
    for (const client of rooms.flat()) client.close();
    return row('clients reconnecting at once', count, { allBackMs, cpuUsEach });
  });
}

const botRoom = (url: string, settings: object) =>
  createRoom(url, { disks: 12, botPace: 12, watch: true, ...settings });

function joinLate() {
  return Rig.use(async (rig) => {
    const { url } = await rig.server();
    const host = await botRoom(url, { seats: 40 });
    await host.start();
    const rows = await inTurn(2, async (step) => {
      const moves = [2000, 20_000][step];
      await until(host, ({ seats }) => 40 * seats[0].moves >= moves);
      const times = await inTurn(21, () =>
        timeMs(async () => (await joinRoom(url, host.code, { watch: true })).close()),
      );
      return row('joining a 12-disk race of 40 after this many moves', moves, { joinMs: median(times) });
    });
    host.close();
    return rows;
  });
}

function botRooms(count: number) {
  return Rig.use(async (rig) => {
    const server = await rig.server();
    const idleMb = await server.settledMb();
    const hosts: RoomClient[] = await inBatches(count, () => botRoom(server.url, { seats: 4, botPace: 8 }));
    await Promise.all(hosts.map((host) => host.start()));
    await Promise.all(hosts.map((host) => until(host, ({ seats }) => seats[0].moves > 20)));
    const before = await server.usage();
    const elapsedMs = await timeMs(() => pause(10_000));
    const after = await server.usage();
    for (const host of hosts) host.close();
    return row('rooms of 4 bots, each watched', count, {
      corePercent: (after.cpuUs - before.cpuUs) / elapsedMs / 10,
      addedMb: after.rssMb - idleMb,
    });
  });
}

/**
 * Starts more and more races, and times a few real clients among them. The rooms are made beforehand, so
 * that the load can go on rising after the server has begun to turn new ones away.
 */
export function benchOverload() {
  return Rig.use(async (rig) => {
    const server = await rig.server();
    const [probes, crowd] = [await rig.load(OURS.players), await rig.load(BARE_PLAYERS, 10)];
    await probes('open', { urls: [server.url], rooms: 10, seats: 4 });
    await probes('play');
    await crowd('open', { urls: [server.url], rooms: MAX_STEPS * ROOMS_PER_STEP, seats: 4 });
    const rows = [];
    for (let step = 1; step <= MAX_STEPS; step++) {
      await crowd('play', { rooms: ROOMS_PER_STEP });
      const before = await crowd('count');
      const { seenP99Ms, corePercent, stolenPercent } = await measure([server], probes);
      const after = await crowd('count');
      const isRefusing = await makeRoom(server.url, newToken(), {}).then(
        () => false,
        ({ code }) => code === 'server_full',
      );
      const movesPerSecond = (1000 * (after.moves - before.moves)) / (after.nowMs - before.nowMs);
      rows.push(
        row(`busy rooms${isRefusing ? '; new ones are turned away' : ''}`, step * ROOMS_PER_STEP + 10, {
          movesPerSecond,
          seenP99Ms,
          corePercent,
          stolenPercent,
        }),
      );
      if (isRefusing && seenP99Ms > LATE_MS) break;
    }
    return rows;
  });
}

export async function benchScale() {
  const { corePercent } = await playRound(OURS, { rooms: 1, seats: 4, watchers: 200 });
  return [
    row('watchers of one room', 200, { corePercent }),
    await reconnect(200),
    await reconnect(2000),
    ...(await joinLate()),
    await botRooms(100),
    await botRooms(1000),
  ];
}
