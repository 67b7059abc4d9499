// How long each route and command of a room takes, one at a time. records.ts times the rest.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createRoom, findQuickRace, joinRoom, makeRoom, newToken } from '../../client/connection/index.js';
import { inBatches, inTurn, median, rounded, timeMs } from './figures.js';
import { OURS, Rig } from './rig.js';

const TOKEN = newToken();
const COMMAND_ROUNDS = 7;

export function benchRequests() {
  return Rig.use(async (rig) => {
    const rows: { request: string; medianMs: number }[] = [];
    const time = async (request: string, rounds: number, work: (round: number) => Promise<unknown>) => {
      rows.push({
        request,
        medianMs: rounded(median(await inTurn(rounds, (round) => timeMs(() => work(round))))),
      });
    };
    const { url } = await rig.server(OURS, [`--metrics-token=${TOKEN}`]);
    const listed = await inBatches(500, () => createRoom(url, { listed: true }));
    for (const path of ['/', '/healthz', '/metrics', '/api/server', '/api/rooms']) {
      await time(`GET ${path}`, 201, async () => {
        const response = await fetch(url + path, { headers: { authorization: `Bearer ${TOKEN}` } });
        if (!response.ok) throw new Error(`${path}: ${response.status}`);
        await response.text();
      });
    }
    await time('POST /api/rooms', 201, () => makeRoom(url, TOKEN, {}));
    await time('POST /api/quick-race', 201, () => findQuickRace(url, TOKEN, 5));
    await time('createRoom', 101, async () => (await createRoom(url)).close());
    await time('joinRoom', 101, async (round) => (await joinRoom(url, listed[round].code)).close());
    const commands = {
      configure: (host) => host.configure({ disks: 6 }),
      rename: (host) => host.rename('Ada'),
      react: (host) => host.react('wow'),
      setReady: (host) => host.setReady(true),
      stand: (host) => host.stand(),
      sit: (host) => host.sit(),
      start: (host) => host.start(),
      end: (host) => host.end(),
      leave: (host) => host.leave(),
    };
    for (const [name, command] of Object.entries(commands))
      await time(name, 101, (round) => command(listed[round]));
    for (const host of listed) host.close();

    const [main] = OURS.command(0, '');
    const run = (...flags: string[]) =>
      promisify(execFile)(process.execPath, [main, ...flags, `--data=${rig.folder}`]);
    await time('hanoi-race backup', COMMAND_ROUNDS, (round) =>
      run('backup', join(rig.folder, `backup-${round}`)),
    );
    await time('hanoi-race serve, until it listens', COMMAND_ROUNDS, (round) =>
      rig.server(OURS, [`--data=${join(rig.folder, String(round))}`]),
    );
    return rows;
  });
}
