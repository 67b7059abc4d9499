// test/support/server.ts checks every answer in every test. These tests see that no route escapes that.
import { Validator } from '@seriousme/openapi-schema-validator';
import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { request } from '../../client/connection/api.js';
import { newToken } from '../../client/connection/index.js';
import { ROUTES } from '../../shared/api/contract.js';
import { refusalSchema } from '../../shared/api/fields.js';
import { PARAMETER, splitRouteName } from '../../shared/api/route-name.js';
import { DAY_MS, makeDay } from '../../shared/records/day.js';
import { makeEvent } from '../events/events.js';
import { evenLog, player, recordsOf } from '../records/recorded.js';
import { playerIdOf } from '../../server/identity.js';
import { faultOf } from '../support/contract.js';
import { host, join } from '../support/players.js';
import { serve } from '../support/server.js';

test('every route of the contract gives its answer to the typed client', async () => {
  const [ada, lin, kim, sam, operator] = ['Ada', 'Lin', 'Kim', 'Sam', 'Operator'].map(player);
  const server = await serve({ metricsToken: operator.token, adminToken: operator.token });
  const answered = new Set();
  // Lists with nothing in them would show nothing of their shape, so each must be filled in some answer.
  const filled = new Map();
  const as =
    ({ token }) =>
    async (name, input?) => {
      const answer = await request({ url: server.url, token }, name, input);
      answered.add(name);
      for (const [field, value] of Object.entries(answer ?? {}))
        if (Array.isArray(value))
          filled.set(`${name}: ${field}`, filled.get(`${name}: ${field}`) || value.length > 0);
      return answer;
    };
  const call = as(ada);

  for (const name of ['GET /healthz', 'GET /metrics', 'GET /api/openapi.json', 'GET /api/server'])
    await as(operator)(name);
  const room = await host(server.url, { listed: true });
  await expect.poll(async () => (await call('GET /api/rooms')).rooms).not.toEqual([]);
  await as(room)('GET /api/rooms/:code/results.csv', { code: room.code });
  await call('POST /api/rooms');
  await join(server.url, (await call('POST /api/quick-race', { disks: 3 })).code);
  await expect.poll(() => call('GET /api/quick-race').catch(() => null)).not.toBeNull();

  await call('PUT /api/me/listing', { name: 'Ada' });
  const [matchId, roomId] = ['a-match', 'a-room'];
  const details = { roomId, hostIds: [playerIdOf(ada.token)], round: { matchId, number: 1, rounds: 3 } };
  const id = await recordsOf(server).record([{ ...ada, timeMs: 5000 }, lin, { timeMs: 6000 }], details);
  await call('GET /api/races/:id', { id });
  await call('GET /api/solves/:id', { id: (await call('GET /api/me/races/:id', { id })).attempt.solveId });
  await call('GET /api/matches/:id', { id: matchId });
  await call('GET /api/matches/:id/results.csv', { id: matchId });
  await call('GET /api/leaderboards/:name', { name: 3, period: 'all' });
  for (const path of [
    'me',
    'me/history',
    'me/today',
    'me/story',
    'me/export.json',
    'me/export.csv',
    'me/rooms',
    'leaderboards',
    'watch/solves',
  ])
    await call(`GET /api/${path}`);
  await call('GET /api/me/days', { midnights: `0-${Date.now()}` });
  await call('GET /api/me/pace', { disks: 3 });
  await call('GET /api/me/rooms/:id', { id: roomId });
  await call('GET /api/me/rooms/:id/results.csv', { id: roomId });
  await call('DELETE /api/me/rooms/:id', { id: roomId });

  const { witness } = await call('POST /api/me/starts', { id: 'one' });
  const solve = { id: 'one', start: 'AAA', goal: 'CCC', startedAtMs: 0, log: evenLog('AAA', 5000), witness };
  const { receipts } = await call('POST /api/me/solves', { solves: [solve, {}] });
  expect(receipts.map((receipt) => 'refusal' in receipt)).toEqual([false, true]);

  const days = [0, 1].map((back) => makeDay(Date.now() - back * DAY_MS));
  for (const day of days) {
    const wandering = { ...ada, timeMs: 2000, log: 'a300d100a100f100b100c100d100b1100' };
    await recordsOf(server).record([wandering], { mode: 'daily', day, startsAtMs: Date.parse(day) });
  }
  await call('GET /api/me/daily/:day', { day: days[1] });
  await call('GET /api/me/mistakes');
  await call('GET /api/me/typical-solve');
  await call('POST /api/daily');
  await call('GET /api/daily');
  await call('GET /api/daily/:day', { day: makeDay(Date.now() - 2 * DAY_MS) });
  await call('POST /api/device-link', await call('POST /api/me/device-link'));
  await call('POST /api/recovery-link', await call('PUT /api/me/recovery-link'));
  await call('DELETE /api/me/recovery-link');
  await call('GET /api/me/merge');
  await as(player('Phone'))('POST /api/me/merge', { into: ada });
  const { progress } = await call('GET /api/me/progress');
  await call('POST /api/me/progress', { progress: { ...progress, rung: 1 } });
  await call('PUT /api/identity/cookie');
  await call('POST /api/identity/restore');

  await call('POST /api/events', { title: 'Towers', puzzles: [{ disks: 3 }] });
  await call('GET /api/me/events');
  const { code, teacher, record } = await makeEvent(server, { preset: 'contest' });
  const below = (who) => (route, input?) =>
    as(who)(
      route.replace(/ (.*)/, (_, path) => ` /api/events/:code/${path}`.replace(/\/$/, '')),
      { code, ...input },
    );
  const hosting = below(teacher);
  for (const pupil of [lin, kim, sam]) await below(pupil)('PUT entry', { name: pupil.name });
  await below(lin)('POST predictions', { puzzle: 0, moves: 3 });
  for (const timeMs of [4000, null]) await record(lin, timeMs);
  await below(lin)('POST attempts', { puzzle: 0 });
  await below(lin)('GET ');
  for (const path of ['standings', 'grid', 'results.csv', 'entrants/:number'])
    await hosting(`GET ${path}`, { number: 1 });
  await hosting('PUT entrants/:number/name', { number: 1, name: 'Linn' });
  await hosting('POST entrants/:number/merge', { number: 2, into: 1 });
  await hosting('DELETE entrants/:number', { number: 3 });
  await hosting('POST settings', { title: 'Final towers' });
  await hosting('POST final');
  await below(ada)('POST hosts', (await hosting('GET ')).host);
  await below(ada)('DELETE hosts/me');
  await hosting('DELETE hosts/others');

  await call('POST /api/reports', { name: 'Ada' });
  const admin = as(operator);
  await admin('POST /api/admin/pass');
  await admin('GET /api/admin/servers');
  await admin('PUT /api/admin/name', { name: 'Lin', hidden: true });
  await admin('PUT /api/admin/bars/:id', { id: playerIdOf(sam.token), barred: true });
  await admin('PUT /api/admin/closures/:code', { code: room.code, closed: true });
  await admin('GET /api/admin/overview');
  await hosting('DELETE ');
  const homework = { ...(await call('POST /api/events', { title: 'Code', tasks: ['loop'] })), task: 'loop' };
  await call('PUT /api/events/:code/entry', homework);
  await call('POST /api/events/:code/tasks/:task', homework);
  await call('POST /api/events/:code/tasks/:task/runs', {
    ...homework,
    language: 'python',
    source: '',
    outcomes: [],
  });
  await call('GET /api/events/:code/entrants/:number/tasks/:task', { ...homework, number: 1 });
  await call('GET /api/events/:code/entrants/:number', { ...homework, number: 1 });
  await call('GET /api/events/:code', homework);

  await call('DELETE /api/me/listing');
  await call('DELETE /api/me');
  expect(ROUTES.map(([name]) => name).filter((name) => !answered.has(name))).toEqual([]);
  expect([...filled].filter(([, isFilled]) => !isFilled)).toEqual([]);
});

test('every route refuses those whom the contract does not let call it', async () => {
  const server = await serve({ metricsToken: newToken(), adminToken: newToken() });
  const { code } = await makeEvent(server);
  const refusals = {
    player: [{}, 401, 'bad_token'],
    host: [{ authorization: `Bearer ${newToken()}` }, 403, 'not_host'],
    operator: [{ authorization: `Bearer ${newToken()}` }, 404, 'not_found'],
    admin: [{ authorization: `Bearer ${newToken()}` }, 401, 'bad_token'],
  };
  for (const [name, { access }] of ROUTES.filter(([, { access }]) => access in refusals)) {
    const [method, path] = splitRouteName(name);
    const [headers, status, refusalCode] = refusals[access];
    const response = await fetch(server.url + path.replace(PARAMETER, code), { method, headers });
    const refusal = await response.json();
    expect([response.status, refusal.code, faultOf(refusalSchema, refusal)], name).toEqual([
      status,
      refusalCode,
      null,
    ]);
  }
});

test('the check of answers finds a field that is missing, wrong or unknown', () => {
  const schema = z.object({ seats: z.array(z.object({ moves: z.int() })) });
  expect(faultOf(schema, { seats: [{ moves: 7, log: undefined }] })).toBeNull();
  expect(faultOf(schema, { seats: [{}] })).toContain('moves');
  expect(faultOf(schema, { seats: [{ moves: '7' }] })).toContain('moves');
  expect(faultOf(schema, { seats: [{ moves: 7, token: 'secret' }] })).toContain('lacks: seats.0.token');
  expect(faultOf(undefined, {})).toContain('no answer');
});

test('/api/openapi.json is valid OpenAPI 3.1, and has every route', async () => {
  const document = await request(await serve(), 'GET /api/openapi.json');
  const validator = new Validator();
  expect(await validator.validate(document)).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  const { paths } = validator.resolveRefs();
  const ids = Object.values(paths).flatMap((path) =>
    Object.values(path).map(({ operationId }) => operationId),
  );
  expect(new Set(ids).size).toBe(ROUTES.length);
  const { schema } = paths['/api/races/{id}'].get.responses[200].content['application/json'];
  expect(schema.properties.seats.items.required).toContain('log');
});
