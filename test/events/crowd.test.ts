import { expect, test } from 'vitest';
import { player, recordsOf } from '../records/recorded.js';
import { postgres } from '../support/databases.js';
import { final, join, playBest, racing } from '../support/players.js';
import { scratchFolder, serve, spawnServer } from '../support/server.js';
import { makeEvent } from './events.js';

const ENTRANTS = 200;

test(`${ENTRANTS} entrants from one address lose nothing to a kill in the middle`, async () => {
  const flags = ['--data', scratchFolder()];
  const server = await spawnServer(flags);
  const event = await makeEvent(server, { preset: 'lesson', tries: 1, puzzles: [{ disks: 3 }] });
  const pupils = Array.from({ length: ENTRANTS }, (_, index) => player(`Pupil ${index}`));
  const codes = await Promise.all(pupils.map(async (pupil) => (await event.attempt(pupil)).code));
  const enter = async (index: number) => {
    const client = await join(server.url, codes[index], pupils[index]);
    await racing(client);
    return client;
  };
  // At the kill, some have finished, some are half way, and the last have a room but have not come in.
  const begun = await Promise.all(Array.from({ length: 150 }, (_, index) => enter(index)));
  const [early, halfWay] = [begun.slice(0, 50), begun.slice(50)];
  for (const client of early) playBest(client);
  await final(...early);
  for (const client of halfWay) playBest(client, 4);
  await server.kill();

  for (const client of halfWay) playBest(client);
  await spawnServer([...flags, '--port', server.port]);
  const late = await Promise.all(Array.from({ length: 50 }, (_, index) => enter(150 + index)));
  for (const client of late) playBest(client);
  const seen = await final(...early, ...halfWay, ...late);

  const stored = (await event.csv()).map(({ name, status, moves, seconds }) => [
    name,
    status,
    moves,
    Math.round(1000 * seconds),
  ]);
  expect(stored.sort()).toEqual(
    seen.map(({ seats }, index) => [pupils[index].name, 'solved', '7', seats[0].timeMs]).sort(),
  );
  expect((await event.grid()).filter(({ solved }) => solved === 1)).toHaveLength(ENTRANTS);
});

test('an event is run, played and watched through either copy of a cluster', async () => {
  const { url: databaseUrl } = await postgres();
  const [one, other] = [await serve({ databaseUrl }), await serve({ databaseUrl })];
  const event = await makeEvent(one, { preset: 'lesson', tries: 1 });
  const ada = player('Ada');
  const attempt = (server) =>
    recordsOf(server).ask(`POST events/${event.code}/attempts`, ada, { puzzle: 0, name: 'Ada' });
  const [{ code }, again] = await Promise.all([one, other].map(attempt));
  expect(again).toEqual({ code });

  const client = await join(other.url, code, ada);
  await racing(client);
  playBest(client, 2);
  await expect.poll(async () => (await event.grid())[0].cells[0].running).toMatchObject({ code, moves: 2 });
  expect(await event.csv()).toMatchObject([{ name: 'Ada', status: 'playing', moves: '2' }]);
  const watcher = await join(one.url, code, {
    token: (await event.ask('', event.teacher)).host.key,
    watch: true,
  });
  playBest(client);
  expect((await final(watcher))[0].seats).toMatchObject([{ moves: 3, movesNeeded: 0 }]);
  expect(await event.csv()).toMatchObject([{ name: 'Ada', status: 'solved', moves: '3' }]);
  expect((await attempt(one)).code).toBe('no_tries_left');
});

test.each(['SQLite', 'PostgreSQL'])(
  'on %s, requests that share a batch get their own answers',
  async (kind) => {
    const server = await serve(kind === 'SQLite' ? {} : { databaseUrl: (await postgres()).url });
    const event = await makeEvent(server, { preset: 'lesson', tries: 1 });
    const sams = Array.from({ length: 30 }, () => player('Sam'));
    const stranger = player('Stranger');
    const together = <Answer>(ask: (pupil, index: number) => Promise<Answer>, pupils = [...sams, stranger]) =>
      Promise.all(pupils.map(ask));

    await together((sam) => event.call('PUT entry', sam), [...sams, ...sams]);
    const predicted = await together((pupil, index) =>
      event.call('POST predictions', pupil, { puzzle: 0, moves: index % 2 ? 99 : index + 1 }),
    );
    expect(predicted.map(({ status }) => status < 300)).toEqual([...sams.map(() => true), false]);
    const attempt = (pupil, index) =>
      event.ask('POST attempts', pupil, {
        puzzle: 0,
        enter: false,
        prediction: index % 2 ? index + 1 : undefined,
      });
    const [tries, again] = await Promise.all([together(attempt), together(attempt)]);
    expect(again).toEqual(tries);
    expect(tries.at(-1).code).toBe('not_entered');

    const views = await together((sam) => event.ask('', sam), sams);
    expect(
      views.map(({ entrants, you }) => [entrants, you.predictions, you.tries.map(({ code }) => code)]),
    ).toEqual(sams.map((_, index) => [sams.length, [index + 1], [tries[index].code]]));
    expect(views.map(({ you }) => you.name).sort()).toEqual(
      sams.map((_, index) => (index === 0 ? 'Sam' : `Sam (${index + 1})`)).sort(),
    );
  },
);
