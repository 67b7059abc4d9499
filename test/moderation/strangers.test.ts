import { expect, test } from 'vitest';
import { listRooms } from '../../client/connection/index.js';
import { makeStoredRoom, parseStoredRoom } from '../../server/rooms/stored-room.js';
import { friendlyName, isFriendlyName, unnumberedName } from '../../shared/protocol/friendly-name.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { table } from '../rules/table.js';

const TYPED = /Typed|07700/;

test('no way from the home page leads to a typed name, even of a race before the room was listed', async () => {
  const { url, ask, call } = await serveRecords();
  const [ada, lin, kim] = ['Typed Ada', 'Typed Lin', 'Kim'].map(player);
  const maker = await host(url, { ...ada, disks: 1, seats: 3, rounds: 3 });
  const friend = await join(url, maker.code, lin);
  await maker.start();
  await racing(maker, friend);
  for (const client of [maker, friend]) playBest(client);
  const [{ raceId, match }] = await final(maker, friend);
  expect((await call(`races/${raceId}`)).text).toMatch(TYPED);
  await friend.leave();

  await maker.configure({ listed: true });
  await expect.poll(() => listRooms(url)).toHaveLength(1);
  const stranger = await join(url, maker.code, kim);
  await maker.leave();
  await until(stranger, ({ hostId, you }) => hostId === you);
  expect(JSON.stringify(stranger.state)).not.toMatch(TYPED);
  for (const path of [
    'rooms',
    `races/${raceId}`,
    `matches/${match.id}`,
    `matches/${match.id}/results.csv`,
    `rooms/${maker.code}/results.csv`,
  ]) {
    await expect.poll(async () => (await call(path, kim)).status, { message: path }).toBe(200);
    expect((await call(path, kim)).text, path).not.toMatch(TYPED);
  }
  const shown = (await ask(`matches/${match.id}`)).standings.map(({ name }) => name);
  expect(shown.filter(isFriendlyName)).toHaveLength(2);
  // Whoever hosted among friends has lost nothing.
  expect((await call(`rooms/${maker.code}/results.csv`, ada)).text).toContain('Typed Lin');
});

test.each([
  ['a listed room', { listed: true }, {}],
  ['a quick race', {}, { mode: 'quick' }],
])('%s holds no typed name, whoever comes and however they ask', async (_, settings, plan) => {
  const { ada, join, room, stage } = await table({ seats: 5, ...settings }, plan);
  const lin = await join('Typed Lin');
  await join('Typed Bot', { bot: true });
  await join('Keen Owl (07700900123)');
  await join('Lince Veloz');
  await stage.wait(lin.rename('Typed again'));
  const names = ada.state.people.map(({ name }) => name);
  expect(names.filter(isFriendlyName)).toHaveLength(5);
  expect(names).toContain('Lince Veloz');
  expect(JSON.stringify(room().describe([]))).not.toMatch(TYPED);
});

test('a name is made up in its player’s language, or in the host’s for someone who is away', async () => {
  const { ada, code, join, stage } = await table({ seats: 5 });
  const host = await stage.join(code, { token: ada.token, language: 'fr' });
  const [lin, kim] = [
    await join('Typed Lin', { language: 'es' }),
    await join('Typed Kim', { language: 'es' }),
  ];
  for (const client of [ada, kim]) client.close();
  await stage.clock.run(1000);
  await stage.wait(host.configure({ listed: true }));
  const late = await join('Typed Late', { language: 'de' });
  expect(late.state.people.slice(1).map(({ name }) => unnumberedName(name))).toEqual([
    friendlyName(lin.state.you, 'es'),
    friendlyName(kim.state.you, 'fr'),
    friendlyName(late.state.you, 'de'),
  ]);
});

test('a room stays public when it leaves the list, and over a restart', async () => {
  const { ada, join, room, stage, refusal } = await table({ realNames: true, seats: 3 });
  const lin = await join('Typed Lin');
  await stage.wait(ada.rename('Typed by the host', lin.state.you));
  await stage.wait(ada.configure({ listed: true }));
  await stage.wait(ada.configure({ listed: false }));
  expect(await refusal(ada.rename('Typed', lin.state.you))).toBe('names_made_up');
  expect(await refusal(ada.configure({ realNames: true }))).toBe('names_made_up');
  await join('Typed Kim');
  expect(lin.state.seats).toHaveLength(3);
  expect(JSON.stringify(lin.state)).not.toMatch(TYPED);
  expect(parseStoredRoom(makeStoredRoom(room().describe([]).record)).state.isPublic).toBe(true);
});

test('a listed room that an earlier release stored opens with made-up names', async () => {
  const { url, services } = await serveRecords();
  const record = services.rooms.draft({
    mode: 'race',
    settings: {},
    maker: { id: 'ada', name: 'Typed Ada', bot: false, watch: false },
  });
  const { isPublic, ...stored } = JSON.parse(makeStoredRoom(record));
  const old = { ...stored, format: 2, settings: { ...stored.settings, listed: true } };
  await services.database.db
    .insertInto('rooms')
    .values({ code: stored.code, record: JSON.stringify(old), epoch: 1, saved_at_ms: Date.now() })
    .execute();
  const { state } = await join(url, stored.code, { watch: true });
  expect([isPublic, state.isPublic, isFriendlyName(state.people[0].name)]).toEqual([false, true, true]);
});
