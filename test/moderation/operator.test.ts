import { expect, test, vi } from 'vitest';
import { request } from '../../client/connection/api.js';
import { listRooms, newToken } from '../../client/connection/index.js';
import { WRONG_ADMIN_TOKENS_PER_MINUTE } from '../../server/guards/limits.js';
import { playerIdOf } from '../../server/identity.js';
import { setBarred } from '../../server/moderation/decisions.js';
import { changeVisibility } from '../../server/records/players.js';
import { parseSettings } from '../../server/settings.js';
import { sweep } from '../../server/sweep.js';
import { ROUTES } from '../../shared/api/contract.js';
import { PARAMETER, splitRouteName } from '../../shared/api/route-name.js';
import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { MAX_REPORTS } from '../../shared/protocol/limits.js';
import { makeEvent } from '../events/events.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { postgres } from '../support/databases.js';
import { host, join, until } from '../support/players.js';

const adminToken = 'a-long-enough-secret';
const adminOf =
  ({ url }, token = adminToken) =>
  (name, input?) =>
    request({ url, token }, name, input);
const standIn = ({ token }) => friendlyName(playerIdOf(token));

test('a name is checked on joining and renaming, and as it is shown if an earlier release took it', async () => {
  const { ask, recordSolve, services } = await serveRecords();
  const ada = player('Dick Cockburn');
  const id = await recordSolve([{ ...ada, timeMs: 2000 }]);
  expect(await ask('PUT me/listing', ada, { name: 'spam.example' })).toMatchObject({
    code: 'name_has_address',
  });
  expect(await ask('PUT me/listing', ada)).toMatchObject({ listedAs: ada.name });
  expect(await ask('PUT me/listing', ada, { name: 'sh1thead' })).toMatchObject({ code: 'name_offensive' });
  expect((await ask('leaderboards/3')).entries).toMatchObject([{ name: ada.name, reportable: true }]);

  await changeVisibility(services.database.db, playerIdOf(ada.token), { public_name: 'spam.example' });
  const name = standIn(ada);
  expect((await ask('leaderboards/3')).entries).toMatchObject([{ name, place: 1, reportable: false }]);
  expect([(await ask(`solves/${id}`)).seat.name, (await ask('me', ada)).listedAs]).toEqual([name, name]);
});

test('reports hide a name from those who made them alone, and are bounded', async () => {
  const server = await serveRecords({ adminToken, maxPerAddress: 20 });
  const { ask, call, recordSolve, services, dump } = server;
  const [rude, lin, ...others] = ['Rude', 'Lin', 'A', 'B', 'C'].map(player);
  const id = await recordSolve([{ ...rude, timeMs: 2000 }]);
  await call('PUT me/listing', rude);
  const seenBy = async (viewer?) => [
    (await ask('leaderboards/3', viewer)).entries[0].name,
    (await ask(`solves/${id}`, viewer)).seat.name,
  ];
  for (const by of [lin, lin, ...others]) await call('POST reports', by, { name: 'Rude' });
  await call('POST reports', lin, { name: 'Nobody has this' });
  expect([await seenBy(lin), await seenBy()]).toEqual([
    [standIn(rude), standIn(rude)],
    ['Rude', 'Rude'],
  ]);
  expect((await call('leaderboards/3', lin)).text).not.toContain(playerIdOf(rude.token));
  expect((await adminOf(server)('GET /api/admin/overview')).reports).toMatchObject([
    { name: 'Rude', reports: 4 },
  ]);

  const { db } = services.database;
  const kim = player('Kim');
  const old = Array.from({ length: MAX_REPORTS }, (_, at) => ({
    player_id: playerIdOf(kim.token),
    name: `Old ${at}`,
    reported_at_ms: at,
    settled: 1 as const,
  }));
  await db.insertInto('reports').values(old).execute();
  await call('POST reports', kim, { name: 'Rude' });
  const { reportedNames } = await ask('me/export.json', kim);
  expect([reportedNames.length, reportedNames.includes('Rude'), reportedNames.includes('Old 0')]).toEqual([
    MAX_REPORTS,
    true,
    false,
  ]);
  await call('DELETE me', kim);
  expect(await dump()).not.toContain('Old ');

  const statuses = [];
  for (let count = 0; count < 30; count++)
    statuses.push((await call('POST reports', player(''), { name: 'Rude' })).status);
  expect(statuses.at(-1)).toBe(429);
});

test('the operator hides, closes and bars through another copy, and undoes each', async () => {
  const database = await postgres();
  const databaseUrl = database.url;
  const [one, other] = [
    await serveRecords({ databaseUrl, adminToken }),
    await serveRecords({ databaseUrl, adminToken }),
  ];
  const { url, ask, call } = one;
  const admin = adminOf(other, (await adminOf(one)('POST /api/admin/pass')).pass);
  const logged = vi.spyOn(other.services.log, 'warn');
  const overview = (find?) => admin('GET /api/admin/overview', { find });
  const [rude, lin] = ['Rude', 'Lin'].map(player);
  const id = playerIdOf(rude.token);
  const solveId = await one.recordSolve([{ ...rude, timeMs: 2000 }]);
  const board = async () => (await ask('leaderboards/3')).entries.map(({ name }) => name);

  await call('PUT me/listing', rude);
  expect(await ask('POST reports', lin, { name: 'Rude\0' })).toMatchObject({ code: 'malformed' });
  await call('POST reports', lin, { name: 'Rude' });
  expect((await overview()).reports).toMatchObject([{ name: 'Rude', reports: 1, players: [{ id }] }]);
  await admin('PUT /api/admin/name', { name: 'Rude', hidden: true });
  expect(await board()).toEqual([standIn(rude)]);
  expect(await ask('PUT me/listing', player('Rude'))).toMatchObject({ code: 'name_offensive' });
  expect(await overview()).toMatchObject({ reports: [], hiddenNames: ['Rude'] });
  await admin('PUT /api/admin/name', { name: 'Rude', hidden: false });
  expect(await board()).toEqual(['Rude']);

  const maker = await host(url, { ...lin, listed: true });
  const { code } = maker;
  await expect.poll(async () => (await overview()).rooms).toMatchObject([{ code, isPublic: true }]);
  expect((await admin('GET /api/admin/servers')).servers.map(({ status }) => status)).toEqual([
    { saving: true, rooms: 0, connections: 0 },
    { saving: true, rooms: 1, connections: 1 },
  ]);
  await admin('PUT /api/admin/closures/:code', { code, closed: true });
  await until(maker, ({ closedBecause }) => closedBecause === 'shut_down');
  await expect(join(other.url, code, lin)).rejects.toMatchObject({ code: 'shut_down' });
  await expect.poll(() => listRooms(url)).toEqual([]);
  expect((await overview(`${url}/r/${code}`)).rooms).toMatchObject([{ code, closed: true }]);
  await admin('PUT /api/admin/closures/:code', { code, closed: false });
  expect((await join(other.url, code, lin)).state).toMatchObject({ seat: 0, hostId: playerIdOf(lin.token) });

  const [guest, own] = [await join(url, code, rude), await host(url, rude)];
  for (const find of [`${url}/solve/${solveId}`, `${url}/practice?ghost=${solveId}`, 'rUD'])
    expect((await overview(find)).found, find).toEqual([{ id, name: 'Rude', barred: false }]);
  expect((await overview('R_de')).found).toEqual([]);
  await admin('PUT /api/admin/bars/:id', { id, barred: true });
  await until(guest, ({ closedBecause }) => closedBecause === 'barred');
  const barred = { code: 'barred' };
  await expect(join(url, code, rude)).rejects.toMatchObject(barred);
  await expect(own.configure({ listed: true })).rejects.toMatchObject(barred);
  expect(await ask('POST rooms', rude, { listed: true })).toMatchObject(barred);
  expect(await ask('POST quick-race', rude, { disks: 3 })).toMatchObject(barred);
  expect([await board(), own.state.status, (await overview()).barred]).toEqual([
    [],
    'online',
    [{ id, name: 'Rude', barred: true }],
  ]);
  await admin('PUT /api/admin/bars/:id', { id, barred: false });
  expect([await board(), (await join(url, code, rude)).state.seat]).toEqual([['Rude'], 1]);

  const event = await makeEvent(one);
  await call(`PUT events/${event.code}/entry`, lin);
  const tryCode = (await ask(`POST events/${event.code}/attempts`, lin, { puzzle: 0 })).code;
  const pupil = await join(url, tryCode, lin);
  expect((await overview()).rooms.map(({ code }) => code)).not.toContain(tryCode);
  await admin('PUT /api/admin/closures/:code', { code: event.code, closed: true });
  await until(pupil, ({ closedBecause }) => closedBecause === 'shut_down');
  expect(await ask(`events/${event.code}`, lin)).toMatchObject({ code: 'shut_down' });
  expect((await overview()).events).toMatchObject([{ code: event.code, entrants: 1, closed: true }]);
  await admin('PUT /api/admin/closures/:code', { code: event.code, closed: false });
  expect((await join(url, tryCode, lin)).state.seat).toBe(0);

  expect(logged.mock.calls.filter(([, message]) => String(message).startsWith('the operator'))).toHaveLength(
    8,
  );
  expect(JSON.stringify(logged.mock.calls)).not.toContain(adminToken);

  await database.stop();
  await expect
    .poll(() => admin('GET /api/admin/servers'))
    .toMatchObject({ servers: [{ status: { saving: false } }] });
  await database.start();
});

test('a bar from the command line reaches open rooms at the next sweep, and a closure outlasts a restart', async () => {
  const first = await serveRecords({ adminToken });
  const rude = player('Rude');
  const client = await host(first.url, { ...rude, listed: true });
  await setBarred(first.services.database, playerIdOf(rude.token), true);
  await sweep(first.services);
  await until(client, ({ closedBecause }) => closedBecause === 'barred');
  await adminOf(first)('PUT /api/admin/closures/:code', { code: client.code, closed: true });
  await first.stop();
  const second = await serveRecords({ data: first.services.settings.data });
  await expect(join(second.url, client.code)).rejects.toMatchObject({ code: 'shut_down' });
});

test('without the setting, the page and its routes answer as any unknown address does', async () => {
  const { url } = await serveRecords();
  const answer = async (path, init?) => {
    const response = await fetch(url + path, init);
    return [response.status, await response.text()];
  };
  expect(await answer('/admin')).toEqual(await answer('/nowhere'));
  for (const [name] of ROUTES.filter(([, { access }]) => access === 'admin')) {
    const [method, path] = splitRouteName(name);
    const init = { method, body: method === 'GET' ? undefined : '{ broken' };
    expect(await answer(path.replace(PARAMETER, 'CCCCCC'), init), name).toEqual(
      await answer('/api/nowhere', init),
    );
  }
});

test('a pass is good on one site, until its token changes', async () => {
  const first = await serveRecords({ adminToken });
  const { pass } = await adminOf(first)('POST /api/admin/pass');
  await first.stop();
  for (const settings of [{ adminToken }, { adminToken: newToken(), data: first.services.settings.data }])
    await expect(adminOf(await serveRecords(settings), pass)('GET /api/admin/servers')).rejects.toMatchObject(
      { code: 'bad_token' },
    );
});

test('wrong tokens are rate-limited without stopping whoever has a pass, and a weak one is refused at the start', async () => {
  const { url } = await serveRecords({ adminToken, maxPerAddress: 0 });
  const { pass } = await adminOf({ url })('POST /api/admin/pass');
  const codes = [];
  for (let count = 0; count < 2 * WRONG_ADMIN_TOKENS_PER_MINUTE; count++)
    codes.push(await request({ url, token: newToken() }, 'GET /api/admin/servers').catch(({ code }) => code));
  expect(new Set(codes)).toEqual(new Set(['bad_token', 'rate_limited']));
  expect((await adminOf({ url }, pass)('GET /api/admin/servers')).servers).toHaveLength(1);
  for (const weak of ['short', 'long enough, but with spaces'])
    expect(() => parseSettings({ adminToken: weak })).toThrow(
      /^--admin-token \(HANOI_ADMIN_TOKEN\) takes at least 16/,
    );
  expect(() => parseSettings({ contact: 'javascript:alert(1)' })).toThrow('HANOI_CONTACT');
});
