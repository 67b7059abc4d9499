import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { sweep } from '../../server/sweep.js';
import { DAY_MS } from '../../shared/records/day.js';
import { player } from '../records/recorded.js';
import { useDatabases } from '../records/servers.js';
import { final, join, playBest, racing, until } from '../support/players.js';
import { makeEvent } from './events.js';

const databases = useDatabases();
const [sqlite] = databases;
/** Four moves for two disks, where three would do. */
const ROUNDABOUT = 'b100f100b100d100';

describe.each(databases)('on $name', ({ start }) => {
  test('a host sees every try, and renames, merges, removes, closes, extends and deletes', async () => {
    const server = await start();
    const event = await makeEvent(server, { tries: 2, puzzles: [{ disks: 2 }, { disks: 3 }] });
    const { teacher, ask, call } = event;
    const [sam, samAtHome, rude, formula] = ['Sam', 'sam', 'Rude', '=1+1'].map(player);
    await event.record(sam, 9000);
    await event.record(sam, 4000, { log: ROUNDABOUT });
    await event.record(samAtHome, 7000, { puzzle: 1 });
    await event.record(rude, 1000);
    await event.record(formula, null);
    expect((await event.attempt(sam)).code).toBe('no_tries_left');
    const twice = await Promise.all([event.attempt(formula, 1), event.attempt(formula, 1)]);
    expect(twice[1]).toEqual(twice[0]);
    expect(await event.grid()).toMatchObject([
      { name: 'Rude', place: 1 },
      { name: 'Sam', place: 2, cells: [{ tries: 2, best: { moves: 3, timeMs: 9000 } }, { tries: 0 }] },
      { name: 'sam (2)', place: 3 },
      {
        name: '=1+1',
        place: null,
        cells: [{ tries: 1, best: null }, { running: { ...twice[0], stuck: false } }],
      },
    ]);
    expect(
      (await event.csv())
        .filter(({ name }) => name !== 'Rude')
        .map(({ name, disks, status, moves, counts }) => [name, disks, status, moves, counts].join()),
    ).toEqual([
      'Sam,2,solved,3,yes',
      'Sam,2,solved,4,no',
      'Sam,3,not_tried,,yes',
      'sam (2),2,not_tried,,yes',
      'sam (2),3,solved,7,yes',
      "'=1+1,2,unfinished,1,yes",
      "'=1+1,3,playing,0,yes",
    ]);

    await call('POST entrants/2/merge', teacher, { into: 1 });
    await call('PUT entrants/1/name', teacher, { name: 'Sam Hill' });
    await call('DELETE entrants/3', teacher);
    expect((await ask('', samAtHome)).you).toMatchObject({ name: 'Sam Hill', tries: { length: 3 } });
    expect((await ask('PUT entry', samAtHome)).code).toBe('name_locked');
    expect(await ask('', rude)).toMatchObject({ removed: true, you: null, entrants: 2 });
    expect((await event.attempt(rude)).code).toBe('removed');

    await call('POST settings', teacher, { closesAtMs: 'now' });
    expect((await event.attempt(sam, 1)).code).toBe('event_closed');
    expect((await event.attempt(player('Latecomer'))).code).toBe('event_closed');
    await call('POST settings', teacher, { closesAtMs: Date.now() + DAY_MS });
    await event.record(formula, 5000, { startsAtMs: Date.now() + DAY_MS });
    expect((await event.grid())[1].solved).toBe(0);
    expect((await event.csv()).map(({ status }) => status)).toContain('late');
    await call('POST settings', teacher, { closesAtMs: null });
    expect((await event.grid())[1].solved).toBe(1);
    server.skip(61_000);
    expect((await event.grid())[1].cells[1].running.stuck).toBe(true);

    expect((await server.ask('me/events', teacher)).events).toMatchObject([
      { code: event.code, entrants: 2 },
    ]);
    await call('DELETE ', teacher);
    expect((await call('', teacher)).status).toBe(404);
    expect(await server.dump()).not.toMatch(/Sam Hill|Towers/);
    expect((await server.ask('me/history', sam)).attempts).toHaveLength(2);
  });

  test('a player who deletes their data loses their name, and a host who does loses the event', async () => {
    const server = await start();
    const event = await makeEvent(server, { preset: 'contest' });
    const ada = player('Ada Lovelace');
    const raceId = await event.record(ada, 5000);
    await event.attempt(ada);
    await server.call('DELETE me', ada);
    expect(await server.dump()).not.toContain('Lovelace');
    expect((await event.ask('standings')).standings).toMatchObject([{ name: null, place: 1, timeMs: 5000 }]);
    expect(await event.csv()).toMatchObject([{ name: '', player: '1', status: 'solved' }]);
    expect((await event.ask('', ada)).you).toBeNull();

    await server.call('DELETE me', event.teacher);
    await sweep(server.services);
    expect(await server.dump()).not.toMatch(new RegExp(`${event.code}|${raceId}`));
  });
});

test('only its hosts get a lesson’s names and results, by any route', async () => {
  const server = await sqlite.start();
  const event = await makeEvent(server, { preset: 'lesson' });
  const [ada, bob, colleague] = ['Ada Lovelace', 'Bob', 'Colleague'].map(player);
  const raceId = await event.record(ada, 5000);
  await event.record(bob, 6000);
  const [{ solveId }] = (await server.ask('me/history', ada)).attempts;
  const hostRoutes = [
    'grid',
    'standings',
    'results.csv',
    'entrants/1',
    'POST settings',
    'DELETE ',
    'POST final',
  ];
  for (const route of [
    ...hostRoutes,
    'PUT entrants/1/name',
    'DELETE entrants/1',
    'POST entrants/1/merge',
    'DELETE hosts/others',
  ]) {
    expect([route, (await event.call(route, bob)).status, (await event.call(route)).status]).toEqual([
      route,
      403,
      401,
    ]);
  }
  expect(await event.ask('')).toMatchObject({ title: 'Towers', you: null, host: null, fewestMoves: null });
  for (const route of [`events/${event.code}`, `races/${raceId}`, `solves/${solveId}`]) {
    const { status, text } = await server.call(route, bob);
    expect([status, text]).toEqual([200, expect.not.stringContaining('Lovelace')]);
  }

  const { key } = (await event.ask('', event.teacher)).host;
  expect((await event.ask('POST hosts', colleague, { key: key.slice(1) })).code).toBe('link_spent');
  await event.call('POST hosts', colleague, { key });
  await event.call('PUT entrants/1/name', colleague, { name: 'Ada L.' });
  expect((await server.ask(`races/${raceId}`, colleague)).seats[0].name).toBe('Ada L.');
  await event.call('DELETE hosts/others', event.teacher);
  expect((await event.call('grid', colleague)).status).toBe(403);
  expect((await event.ask('POST hosts', colleague, { key })).code).toBe('link_spent');
  expect((await event.ask('DELETE hosts/me', event.teacher)).code).toBe('not_here');
  expect((await event.ask('POST predictions', bob, { puzzle: 0, moves: 3 })).code).toBe(
    'too_late_to_predict',
  );
  await event.call('DELETE ', event.teacher);
  expect((await server.ask(`races/${raceId}`, bob)).seats[0].name).toBeNull();
});

test('a drawn puzzle is the same for all, hidden until a try begins, and sets no record', async () => {
  const server = await sqlite.start();
  const event = await makeEvent(server, { preset: 'lesson', puzzles: [{ disks: 4, puzzle: 'scramble' }] });
  const [ada, bob] = ['Ada', 'Bob'].map(player);
  const [adaRoom, bobRoom] = [(await event.attempt(ada)).code, (await event.attempt(bob)).code];
  const client = await join(server.url, adaRoom, ada);
  await expect(join(server.url, adaRoom, { ...bob, watch: true })).rejects.toMatchObject({
    code: 'room_locked',
  });
  const [{ race, raceId }] = await racing(client);
  await new Promise((resolve) => {
    const play = setInterval(
      () => (client.state.race.over ? resolve(clearInterval(play)) : playBest(client, 1)),
      40,
    );
  });
  await final(client);
  const [{ solveId, unranked, start }] = (await server.ask('me/history', ada)).attempts;
  expect(unranked).toBe('rehearsed');
  expect((await server.ask('me', ada)).bests).toEqual([]);

  expect((await event.call('', bob)).text).not.toContain(`"${start}"`);
  for (const route of [`races/${raceId}`, `solves/${solveId}`])
    expect((await server.ask(route, bob)).code).toBe('puzzle_hidden');
  for (const viewer of [ada, event.teacher])
    expect((await server.ask(`races/${raceId}`, viewer)).start).toBe(start);
  const second = await until(await join(server.url, bobRoom, bob), ({ race }) => race);
  expect(second.race.start).toEqual(race.start);
  await event.call('POST settings', event.teacher, { closesAtMs: 'now' });
  expect((await server.ask(`races/${raceId}`)).start).toBe(start);
  const { closesAtMs } = await event.ask('');
  await expect.poll(async () => (await event.ask('')).nowMs).toBeGreaterThan(closesAtMs);
  await event.call('POST settings', event.teacher, { closesAtMs: 'now' });
  expect((await event.ask('')).closesAtMs).toBe(closesAtMs);
});

test('a contest’s best eight have the seats of its final', async () => {
  const server = await sqlite.start();
  const event = await makeEvent(server, { preset: 'contest' });
  expect((await event.ask('POST final', event.teacher)).code).toBe('no_finalists');
  const people = Array.from({ length: 9 }, (_, index) => player(`Player ${9 - index}`));
  for (const [index, one] of people.entries()) await event.record(one, 10_000 - 1000 * index);
  const { standings } = await event.ask('standings');
  expect(standings.map(({ place, name }) => `Player ${place}` === name)).toEqual(new Array(9).fill(true));

  const [{ code }, again] = await Promise.all([1, 2].map(() => event.ask('POST final', event.teacher)));
  expect([again.code, (await event.ask('')).finalCode]).toEqual([code, code]);
  const ninth = await join(server.url, code, people[0]);
  await expect(ninth.sit()).rejects.toMatchObject({ code: 'seats_kept' });
  const eighth = await join(server.url, code, { token: people[1].token, name: 'Another name' });
  expect(eighth.state).toMatchObject({
    seat: 0,
    seats: [{ name: 'Player 8' }],
    settings: { seats: 8, rounds: 3 },
  });
});

test('bad input gets a refusal that names the field, and an event keeps to its times', async () => {
  const server = await sqlite.start();
  const good = { title: 'Towers', puzzles: [{ disks: 3 }] };
  const bad: [object, RegExp][] = [
    [{ title: ' \u202e\n' }, /^title/],
    [{ title: 'x'.repeat(81) }, /^title/],
    [{ puzzles: [] }, /^puzzles/],
    [{ puzzles: new Array(21).fill({ disks: 3 }) }, /^puzzles/],
    [{ puzzles: [{ disks: 9, rules: 'neighbours' }] }, /^disks.*at most 7/],
    [{ closesAtMs: Math.round(Date.now() / 1000) }, /^closesAtMs/],
    [{ closesAtMs: Date.now() - DAY_MS }, /close after it opens/],
    [{ tries: 0 }, /^tries/],
  ];
  const ada = player('Ada');
  for (const [change, message] of bad)
    expect(await server.ask('POST events', ada, { ...good, ...change })).toEqual({
      code: 'malformed',
      message: expect.stringMatching(message),
    });
  expect((await server.ask('me/events', ada)).events).toEqual([]);

  const event = await makeEvent(server, { opensAtMs: Date.now() + DAY_MS });
  for (const puzzle of [-1, 1, 0.5, 'length'])
    expect((await event.attempt(ada, puzzle)).code).toBe('malformed');
  expect((await event.call('entrants/first', event.teacher)).status).toBe(404);
  expect((await event.attempt(ada)).code).toBe('event_not_open');
  server.skip(DAY_MS);
  expect((await server.ask(`events/${event.code.toLowerCase()}`)).phase).toBe('open');
});

test('large standings are read once for many readers, and again as soon as the host changes a name', async () => {
  const server = await sqlite.start();
  const { db } = server.services.database;
  const event = await makeEvent(server, { preset: 'contest' });
  await event.record(player('Ada'), 5000);
  const spent = (_, index) => ({
    room_id: `room${index}`,
    event_code: event.code,
    entrant: 1,
    puzzle: 0,
    taken_at_ms: 0,
  });
  await db
    .insertInto('event_tries')
    .values(Array.from({ length: 6000 }, spent))
    .execute();
  const names = async () => (await event.ask('standings')).standings.map(({ name }) => name);
  expect(await names()).toEqual(['Ada']);
  await db.updateTable('event_entrants').set({ name: 'Unread' }).execute();
  expect(await names()).toEqual(['Ada']);
  await event.call('PUT entrants/1/name', event.teacher, { name: 'Ada L.' });
  expect(await names()).toEqual(['Ada L.']);
});

test('no room takes an event’s code, and a try that was never begun is given back', async () => {
  const server = await sqlite.start();
  const { rooms, roomStore } = server.services;
  const event = await makeEvent(server, { tries: 1 });
  const room = rooms.draft({ mode: 'quick', settings: {}, maker: null });
  expect(await roomStore.create({ ...room, state: { ...room.state, code: event.code } })).toBe(false);

  const ada = player('Ada');
  await event.attempt(ada);
  server.skip(DAY_MS);
  await sweep(server.services);
  await expect.poll(async () => (await event.ask('', ada)).you.tries).toEqual([]);
  expect((await event.attempt(ada)).code).toHaveLength(6);
});

test('the CSV is refused while a result cannot be saved, and whole once it can', async () => {
  const server = await sqlite.start();
  const { db } = server.services.database;
  const event = await makeEvent(server, { preset: 'lesson' });
  const ada = player('Ada');
  const client = await join(server.url, (await event.attempt(ada)).code, ada);
  await sql`create trigger no_space before insert on races begin select raise(abort, 'full'); end`.execute(
    db,
  );
  await racing(client);
  playBest(client);
  await until(client, ({ saving }) => !saving);
  expect((await event.ask('results.csv', event.teacher)).code).toBe('not_saved');
  await sql`drop trigger no_space`.execute(db);
  await final(client);
  expect(await event.csv()).toMatchObject([{ name: 'Ada', status: 'solved' }]);
});
