// What forwarding costs, what PostgreSQL has to write, and how long a race is held up when its server goes.
import { once } from 'node:events';
import pg from 'pg';
import { createRoom, joinRoom } from '../../client/connection/index.js';
import { findPostgresFolder } from '../support/daemons-setup.js';
import { startPostgres } from '../support/postgres.js';
import { until } from '../support/until.js';
import { inBatches, rounded, timeMs } from './figures.js';
import { measure, OURS, Rig } from './rig.js';

const ROOMS = 200;

async function withCopies<Result>(work: (rig: Rig, copies, database: pg.Client) => Promise<Result>) {
  const postgres = await startPostgres(findPostgresFolder());
  const database = new pg.Client(postgres.url);
  try {
    await database.connect();
    const flags = [`--database-url=${postgres.url}`];
    return await Rig.use(async (rig) =>
      work(rig, [await rig.server(OURS, flags), await rig.server(OURS, flags)], database),
    );
  } finally {
    await database.end();
    await postgres.remove();
  }
}

/** The busy work, with the host at the room's owner and the other three there too, or at the other copy. */
function busy(forwarded: boolean) {
  return withCopies(async (rig, copies, database) => {
    const racers = await rig.load(OURS.players);
    const [owner, other] = copies.map(({ url }) => url);
    await racers('open', {
      urls: forwarded ? [owner, other, other, other] : [owner],
      rooms: ROOMS,
      seats: 4,
    });
    await racers('play');
    const written = async () => {
      const { rows } = await database.query(`select (pg_current_wal_lsn() - '0/0')::float8 as bytes,
        (select count(*)::int from move_chunks) as rows, txid_current()::float8 as commits,
        extract(epoch from clock_timestamp())::float8 as seconds`);
      return rows[0];
    };
    const before = await written();
    const { cpuUsPerMove, seenP50Ms, seenP99Ms } = await measure(copies, racers);
    const after = await written();
    const rate = (key: string) => (after[key] - before[key]) / (after.seconds - before.seconds);
    return {
      cpuUsPerMove,
      seenP50Ms,
      seenP99Ms,
      rowsPerRoomSecond: rate('rows') / ROOMS,
      walBytesPerRoomSecond: rate('bytes') / ROOMS,
      commitsPerSecond: rate('commits'),
    };
  });
}

/** From the signal until the players of 200 races, who come in through the other copy, are all back. */
function handOver(signal: NodeJS.Signals) {
  return withCopies(async (_, [owner, other]) => {
    const players = await inBatches(ROOMS, async () => {
      const first = await createRoom(owner.url, { disks: 12 });
      await first.start();
      const player = await joinRoom(other.url, first.code, { token: first.token });
      first.close();
      return player;
    });
    const back = players.map((player) =>
      until(player, ({ status, race }) => status === 'online' && race!.interrupted),
    );
    owner.child.kill(signal);
    const [exitMs, allBackMs] = await Promise.all([
      timeMs(() => once(owner.child, 'exit')),
      timeMs(() => Promise.all(back)),
    ]);
    for (const player of players) player.close();
    return { exitMs, allBackMs };
  });
}

export async function benchCluster() {
  const [direct, forwarded] = [await busy(false), await busy(true)];
  const works = {
    'none forwarded': direct,
    '3 of 4 forwarded': forwarded,
    'a forwarded player': { extraCpuUsPerMove: (forwarded.cpuUsPerMove - direct.cpuUsPerMove) / 0.75 },
    SIGTERM: await handOver('SIGTERM'),
    SIGKILL: await handOver('SIGKILL'),
  };
  return Object.entries(works).flatMap(([work, figures]) =>
    Object.entries(figures).map(([figure, value]) => ({ work, figure, value: rounded(value) })),
  );
}
