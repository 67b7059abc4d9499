import { expect, test } from 'vitest';
import { findQuickRace, listRooms, newToken } from '../../client/connection/index.js';
import { openDatabase } from '../../server/database/open.js';
import { postgres } from '../support/databases.js';
import { nginx } from '../support/nginx.js';
import { final, host, join, playBest, racing, results, until } from '../support/players.js';
import { relay } from '../support/relay.js';
import { spawnServer } from '../support/server.js';
import { stockClient } from '../support/stock-client.js';

/** Three copies that start together on an empty database, behind an nginx that spreads requests blindly. */
async function cluster(moreFlags: string[] = []) {
  const database = await postgres();
  const flags = ['--database-url', database.url, '--trust-proxy', 'loopback', ...moreFlags];
  const copies = await Promise.all([1, 2, 3].map(() => spawnServer(flags)));
  const url = await nginx(
    copies.map(({ port }) => port),
    { hashing: false },
  );
  const query = async (ask) => {
    const { db } = await openDatabase({ data: '', databaseUrl: database.url }, 'command');
    return ask(db)
      .execute()
      .finally(() => db.destroy());
  };
  const ownerOf = async (code: string) => {
    const [owner] = await query((db) =>
      db.selectFrom('rooms').innerJoin('servers', 'id', 'server_id').select('url').where('code', '=', code),
    );
    return copies.find((copy) => copy.url === owner.url)!;
  };
  return { database, flags, copies, url, query, ownerOf };
}

/** A race of two that has just begun, each with five moves made and seen by the other. */
async function midRace(url: string, guestUrl = url) {
  const ada = await host(url, { disks: 4 });
  const lin = await join(guestUrl, ada.code, { name: 'Lin' });
  await ada.start();
  await racing(ada, lin);
  for (const player of [ada, lin]) playBest(player, 5);
  await until(ada, ({ seats }) => seats[1].moves === 5);
  return [ada, lin];
}

async function expectToFinish(url: string, players) {
  for (const player of players) playBest(player);
  const [mine, theirs] = await final(...players);
  expect(results(theirs)).toEqual(results(mine));
  expect(mine.seats.map(({ moves }) => moves)).toEqual([15, 15]);
  const stored = await (await fetch(`${url}/api/races/${mine.raceId}`)).json();
  expect(stored.seats).toMatchObject(mine.seats.map(({ timeMs, place }) => ({ timeMs, place })));
  return mine;
}

function watchStatus(client) {
  const statuses = new Set();
  client.subscribe(({ status }) => statuses.add(status));
  return statuses;
}

test('everything works through any copy, over WebSocket and over polling', async () => {
  const { copies, url } = await cluster();
  const polling = `${(await relay(url, { webSockets: 'reset' })).url}/hanoi`;
  const players = await midRace(copies[0].url, polling);
  const { code } = players[0];
  await players[0].configure({ listed: true });
  const watchers = await Promise.all(copies.map((copy) => join(copy.url, code, { watch: true })));
  for (const copy of copies)
    await expect.poll(() => listRooms(copy.url)).toMatchObject([{ code, racing: true }]);
  await expect(join(polling, 'CDF346')).rejects.toMatchObject({ code: 'unknown_room' });

  const state = await expectToFinish(copies[2].url, players);
  for (const seen of await final(...watchers)) expect(results(seen)).toEqual(results(state));
  const quick = await Promise.all(copies.map((copy) => findQuickRace(copy.url, newToken(), 3)));
  expect(new Set(quick).size).toBe(1);
  const strangers = await Promise.all(copies.map((copy) => join(copy.url, quick[0])));
  expect(strangers.map(({ seat }) => seat).sort()).toEqual([0, 1, 2]);
});

test("a killed copy's race goes on at another, and other rooms do not notice", async () => {
  const { copies, url, ownerOf } = await cluster();
  const players = await midRace(url);
  const owner = await ownerOf(players[0].code);
  const bystander = await host(copies.find((copy) => copy !== owner)!.url);
  const statuses = watchStatus(bystander);
  await owner.kill();
  // A reload, while the lease still names the dead copy.
  expect((await join(url, players[0].code, { token: players[0].token })).seat).toBe(0);
  expect((await expectToFinish(url, players)).race!.interrupted).toBe(true);
  await bystander.start();
  expect(statuses).toEqual(new Set(['online']));
});

test('a rolling upgrade ends no race', async () => {
  const { copies, url, flags } = await cluster();
  const players = await midRace(url);
  for (const copy of copies) {
    expect(await copy.kill('SIGTERM')).toBe(0);
    playBest(players[0], 1);
    await until(players[1], ({ seats }) => seats[0].moves === players[0].state.seats[0].moves);
    await spawnServer([...flags, '--port', copy.port]);
  }
  await expectToFinish(url, players);
});

test('a copy that was paused past its lease announces no result and overwrites nothing', async () => {
  const { copies, query } = await cluster();
  const [paused, other] = copies;
  const [ada, lin] = await midRace(paused.url);
  const stale = await stockClient(paused.url, ada.code, { token: lin.token });
  const heard: string[] = [];
  stale.socket.on('updates', (...updates) => heard.push(...updates.map((update) => update.type)));
  const dropped = stale.next('disconnect');
  for (const player of [ada, lin]) player.close();
  paused.child.kill('SIGSTOP');
  // Lin wins at the paused copy, which will read this when it wakes.
  stale.socket.emit('move', ada.state.raceId, 0, 'abdaefabdcedabd');

  await expect
    .poll(() => query((db) => db.selectFrom('servers').select('id').where('expires_at_ms', '<', Date.now())))
    .toHaveLength(1);
  const players = await Promise.all([ada, lin].map(({ token }) => join(other.url, ada.code, { token })));
  playBest(players[0]);
  await until(players[0], ({ seats }) => seats[0].place === 1);
  paused.child.kill('SIGCONT');
  await dropped;
  expect(heard).not.toContain('placed');

  const state = await expectToFinish(paused.url, players);
  expect(state.seats.map(({ place }) => place)).toEqual([1, 2]);
  expect(results((await join(paused.url, ada.code, { watch: true })).state)).toEqual(results(state));
  expect(await query((db) => db.selectFrom('races').select('id'))).toHaveLength(1);
});

test('after a PostgreSQL restart all carry on', async () => {
  const { database, copies } = await cluster();
  const players = await midRace(copies[0].url, copies[1].url);
  await database.stop();
  playBest(players[0], 1);
  await until(players[1], ({ saving }) => !saving);
  await database.start();
  await join(copies[2].url, players[0].code, { watch: true });
  expect((await expectToFinish(copies[2].url, players)).race!.interrupted).toBe(false);
  for (const copy of copies) expect((await host(copy.url)).state.saving).toBe(true);
});

test("forwarding keeps the client's address, and an outsider cannot pose as a copy", async () => {
  const { copies } = await cluster(['--max-per-address', '2']);
  const { code } = await host(copies[0].url);
  const via = (copy, extraHeaders) => stockClient(copy.url, code, { watch: true }, { extraHeaders });
  // Both copies and the host are on loopback, so these fit only if each counts against its own address.
  for (const copy of [copies[1], copies[2]]) await via(copy, { 'x-forwarded-for': '203.0.113.1' });
  await via(copies[1], { 'x-forwarded-for': '203.0.113.2' });
  const limited = { 'x-forwarded-for': '203.0.113.1' };
  const posing = { ...limited, 'x-hanoi-client': '203.0.113.3' };
  for (const headers of [limited, posing])
    await expect(via(copies[0], headers)).rejects.toMatchObject({ code: 'rate_limited' });
  const headers = { ...posing, 'x-hanoi-peer': 'guess' };
  const poll = await fetch(`${copies[0].url}/socket.io/?EIO=4&transport=polling&room=${code}`, { headers });
  expect(poll.status).toBe(503);
});
