import { describe, expect, test } from 'vitest';
import { DAY_MS, weekStartMs } from '../../shared/records/day.js';
import { postgres } from '../support/databases.js';
import { evenLog, player } from './recorded.js';
import { serveRecords, useDatabases } from './servers.js';

let count = 0;

/** Tells `server` of a first move, lets `passedMs` go by on its clock, and sends a solve of `timeMs`. */
async function play(server, by, timeMs, { passedMs = timeMs, to = server, change = {} } = {}) {
  const id = `game-${++count}`;
  const { witness } = await server.ask('POST me/starts', by, { id });
  for (const one of new Set([server, to])) one.skip(passedMs);
  const log = evenLog('AAA', timeMs + timeMs / 6).replace(/\d+/, '0');
  const solve = { id, start: 'AAA', goal: 'CCC', startedAtMs: 0, log, witness, ...change };
  const [{ raceId }] = (await to.ask('POST me/solves', by, { name: by.name, solves: [solve] })).receipts;
  return { witness, ...(await to.ask(`me/races/${raceId}`, by)) };
}

describe.each(useDatabases())('on $name', ({ start }) => {
  test('a solve is ranked if the server’s clock agrees with it, and otherwise is still a best', async () => {
    const server = await start();
    const [ada, lin] = [player('Ada'), player('Lin')];
    const before = await server.dump();
    const { witness } = await server.ask('POST me/starts', ada, { id: 'abandoned' });
    expect(await server.dump()).toBe(before);

    const doubtful = [
      { passedMs: 9000 },
      { passedMs: 0 },
      { change: { witness: undefined } },
      { change: { witness: `${Date.now()}.forged` } },
      { change: { id: 'another game' } },
    ];
    for (const how of doubtful) {
      const { attempt, rank } = await play(server, ada, 3000, how);
      expect([attempt.unranked, rank], JSON.stringify(how)).toEqual([
        'self_timed',
        { week: null, all: null },
      ]);
    }
    const stolen = await play(server, lin, 600, { passedMs: 0, change: { id: 'abandoned', witness } });
    expect(stolen.attempt.unranked).toBe('self_timed');
    expect((await play(server, ada, 60_000, { change: { hinted: true } })).attempt.unranked).toBe('hinted');

    const fair = await play(server, ada, 60_000);
    expect(fair).toMatchObject({ attempt: { unranked: null }, rank: { all: 1 }, bests: { timeMs: 3000 } });
    await server.call('PUT me/listing', ada);
    expect((await server.ask('leaderboards/3')).entries).toMatchObject([{ name: 'Ada', timeMs: 60_000 }]);
    expect(await play(server, lin, 120_000)).toMatchObject({ listedAs: null, rank: { all: 2 } });
    // A player's own best is not ahead of them.
    expect((await play(server, ada, 90_000)).rank).toEqual({ week: 1, all: 1 });
  });

  test('this week’s leaderboard has each player’s best since Monday, and the list says which have entries', async () => {
    const { ask, call, record } = await start();
    const [ada, lin, sam] = [player('Ada'), player('Lin'), player('Sam')];
    const [lastWeek, thisWeek] = [-DAY_MS, 0].map((byMs) => ({ startsAtMs: weekStartMs(Date.now()) + byMs }));
    await record(
      [
        { ...ada, timeMs: 1000 },
        { ...lin, timeMs: 2000 },
      ],
      lastWeek,
    );
    await record([{ ...lin, timeMs: 2000 }], { ...lastWeek, start: 'AAAA' });
    const raceId = await record(
      [
        { ...ada, timeMs: 5000 },
        { ...sam, timeMs: 4000 },
      ],
      thisWeek,
    );
    for (const one of [ada, lin]) await call('PUT me/listing', one);

    const times = async (query) => (await ask(`leaderboards/3${query}`)).entries.map(({ timeMs }) => timeMs);
    expect([await times('?period=week'), await times('')]).toEqual([[5000], [1000, 2000]]);
    expect((await ask(`me/races/${raceId}`, sam)).rank).toEqual({ week: 1, all: 3 });
    const { leaderboards } = await ask('leaderboards');
    expect(leaderboards.map(({ disks, period }) => `${disks} ${period}`)).toEqual([
      '3 week',
      '3 all',
      '4 all',
    ]);
  });
});

test('a solve whose upload stalls keeps its date, and its place before the next solve', async () => {
  const [server, ada] = [await serveRecords(), player('Ada')];
  const solves = [];
  for (const timeMs of [3000, 2000]) {
    const { witness } = await server.ask('POST me/starts', ada, { id: `${timeMs}` });
    const log = evenLog('AAA', timeMs).replace(/\d+/, '0');
    solves.push({ id: `${timeMs}`, start: 'AAA', goal: 'CCC', startedAtMs: 0, log, witness });
    server.skip(timeMs);
  }
  // The first was sent as it ended, and arrives only now. The second waited for it, and says so.
  server.skip(60_000);
  await server.ask('POST me/solves', ada, { name: 'Ada', sentAtMs: 3000, solves: [solves[0]] });
  await server.ask('POST me/solves', ada, { name: 'Ada', sentAtMs: 62_000, solves: [solves[1]] });

  const { attempts } = await server.ask('me/history', ada);
  expect(attempts.map(({ startedAtMs }) => startedAtMs).reverse()).toEqual(
    solves.map(({ witness }) => parseInt(witness)),
  );
});

test('one copy of the server ranks a solve whose start another witnessed', async () => {
  const { url: databaseUrl } = await postgres();
  const [one, to] = [await serveRecords({ databaseUrl }), await serveRecords({ databaseUrl })];
  expect((await play(one, player('Ada'), 3000, { to })).attempt.unranked).toBeNull();
});
