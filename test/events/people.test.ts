// One person is one entrant, under one label, whatever they or the host do.
import { describe, expect, test } from 'vitest';
import { labelKey } from '../../shared/events/labels.js';
import { MAX_ENTRANTS } from '../../shared/protocol/limits.js';
import { player, type Player } from '../records/recorded.js';
import { useDatabases } from '../records/servers.js';
import { final, join, playBest, racing, until } from '../support/players.js';
import { makeEvent } from './events.js';

const databases = useDatabases();
const [sqlite] = databases;
const shutOut = async (client) => (await until(client, (room) => room.closedBecause)).closedBecause;

describe.each(databases)('on $name', ({ start }) => {
  test('a label stays with its owner, who sees it, and nobody can take it', async () => {
    const server = await start();
    const event = await makeEvent(server);
    const [bob, sam, namesake] = ['Bob', 'S\\a%m', 's\\a%m'].map(player);
    const rename = (by: Player, name: string) => event.ask('PUT entry', by, { name });
    const labels = async () =>
      (await event.grid()).sort((a, b) => a.number - b.number).map(({ name }) => name);
    for (const one of [bob, sam]) await event.record(one, 5000);
    const raceId = await event.record(namesake, 6000);
    await rename(bob, `${sam.name}\u200b`);
    expect((await labels()).map(labelKey)).toEqual(['s\\a%m (3)', 's\\a%m', 's\\a%m (2)']);
    await rename(bob, 'Bob');

    await server.call('DELETE me', sam);
    await rename(namesake, namesake.name);
    const label = 's\\a%m (2)';
    expect(await labels()).toEqual(['Bob', null, label]);
    expect((await event.ask('', namesake)).you.name).toBe(label);
    for (const viewer of [namesake, event.teacher])
      expect((await server.ask(`races/${raceId}`, viewer)).seats[0].name).toBe(label);

    await event.call('POST settings', event.teacher, { closesAtMs: 'now' });
    expect((await rename(bob, label)).code).toBe('event_closed');
    await event.call('PUT entrants/3/name', event.teacher, { name: 'bob' });
    expect(await labels()).toEqual(['Bob', null, 'bob (2)']);
  });

  test('deleting their data neither lets a removed player back in nor gives back a try that was seen', async () => {
    const server = await start();
    const event = await makeEvent(server, { preset: 'contest', tries: 2 });
    const [rude, peeker] = ['Rude', 'Peeker'].map(player);
    await event.record(rude, 5000);
    await event.call('DELETE entrants/1', event.teacher);
    await server.call('DELETE me', rude);
    expect((await event.attempt(rude)).code).toBe('removed');

    await event.record(peeker, null);
    await until(await join(server.url, (await event.attempt(peeker)).code, peeker), ({ race }) => race);
    await server.call('DELETE me', peeker);
    expect(await server.dump()).not.toContain('Peeker');
    expect((await event.attempt(peeker)).code).toBe('no_tries_left');
    expect((await event.csv()).map(({ name, status }) => [name, status])).toEqual([
      ['', 'unfinished'],
      ['', 'unfinished'],
    ]);
  });

  test('in a full event the oldest entry that never played makes way', async () => {
    const server = await start();
    const { db } = server.services.database;
    const event = await makeEvent(server);
    const [solver, playing, asker, idler, pupil] = ['Solver', 'Playing', 'Asker', 'Idler', 'Pupil'].map(
      player,
    );
    await event.record(solver, 5000);
    await until(await join(server.url, (await event.attempt(playing)).code, playing), ({ race }) => race);
    const unused = await event.attempt(asker);
    await event.call('PUT entry', idler);
    const others = Array.from({ length: MAX_ENTRANTS - 4 }, (_, index) => ({
      event_code: event.code,
      number: 5 + index,
    }));
    await db
      .insertInto('event_entrants')
      .values(others.map((row) => ({ ...row, name: 'X', predictions: '[]' })))
      .execute();
    const tries = others.map(({ event_code, number }) => ({
      event_code,
      entrant: number,
      room_id: `room${number}`,
    }));
    await db
      .insertInto('event_tries')
      .values(tries.map((row) => ({ ...row, puzzle: 0, taken_at_ms: 0 })))
      .execute();
    await db.updateTable('events').set({ last_entrant: MAX_ENTRANTS }).execute();

    await event.record(pupil, 5000);
    expect(await event.ask('', asker)).toMatchObject({ you: null, removed: false, entrants: MAX_ENTRANTS });
    expect(await server.services.roomStore.read(unused.code)).toBeNull();
    // The page asks like this, so that no try starts under a name that was not given for the event.
    expect((await event.ask('POST attempts', asker, { puzzle: 0, enter: false })).code).toBe('not_entered');
    await event.record(asker, 5000);
    expect((await event.ask('PUT entry', idler)).code).toBe('event_full');
    for (const one of [solver, playing]) expect((await event.ask('', one)).you.name).toBe(one.name);
  });
});

test('a merged pupil carries on with one try on either device, and a removed one stops at once', async () => {
  const server = await sqlite.start();
  const event = await makeEvent(server, {
    preset: 'lesson',
    tries: 1,
    puzzles: [{ disks: 2 }, { disks: 3 }],
  });
  const [school, home] = ['Sam', 'Sam'].map(player);
  const { code } = await event.attempt(school);
  const first = await join(server.url, code, school);
  await racing(first);
  playBest(first, 1);
  await expect.poll(async () => (await event.grid())[0].cells[0].running.moves).toBe(1);
  first.close();
  await event.call('PUT entry', home);
  await event.call('POST entrants/1/merge', event.teacher, { into: 2 });

  expect(await event.attempt(home)).toEqual({ code });
  const second = await join(server.url, code, home);
  playBest(second);
  await final(second);
  expect((await event.csv())[0]).toMatchObject({ name: 'Sam (2)', status: 'solved', moves: '3' });

  const later = await join(server.url, (await event.attempt(home, 1)).code, school);
  expect(later.seat).toBe(0);
  await event.call('DELETE entrants/2', event.teacher);
  expect(await shutOut(later)).toBe('removed');
  await expect(join(server.url, later.state.code, home)).rejects.toMatchObject({ code: 'removed' });
});

test('a replaced host key sees nothing, the new one sees running tries, and none is stored', async () => {
  const server = await sqlite.start();
  const event = await makeEvent(server);
  const [ada, colleague] = ['Ada', 'Colleague'].map(player);
  const keyOf = async (host: Player) => (await event.ask('', host)).host.key;
  const { code } = await event.attempt(ada);
  const pupil = await join(server.url, code, ada);
  const watch = (token: string) => join(server.url, code, { token, watch: true });
  const key = await keyOf(event.teacher);
  await event.call('POST hosts', colleague, { key });
  const oldKeys = [key, await keyOf(colleague)];
  const watchers = await Promise.all(oldKeys.map(watch));
  expect(await keyOf(event.teacher)).toBe(key);

  await event.call('DELETE hosts/others', event.teacher);
  expect(await Promise.all(watchers.map(shutOut))).toEqual(['room_locked', 'room_locked']);
  for (const old of oldKeys) {
    await expect(watch(old)).rejects.toMatchObject({ code: 'room_locked' });
    expect((await event.ask('POST hosts', colleague, { key: old })).code).toBe('link_spent');
    expect((await event.call('POST hosts', event.teacher, { key: old })).status).toBe(204);
  }
  const fresh = await keyOf(event.teacher);
  expect((await watch(fresh)).state.people).toMatchObject([{ name: 'Ada' }]);
  expect(pupil.state.closedBecause).toBeNull();
  expect(await server.dump()).not.toContain(fresh);
});
