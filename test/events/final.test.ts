import { expect, test } from 'vitest';
import { ERASED_NAME } from '../../shared/protocol/name.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { join, until } from '../support/players.js';
import { makeEvent, recordFinal } from './events.js';

async function contestOf(...names: string[]) {
  const server = await serveRecords();
  const event = await makeEvent(server, { preset: 'contest' });
  const people = names.map(player);
  for (const [index, one] of people.entries()) await event.record(one, 5000 + index);
  return { server, event, people };
}

test('a finalist has one seat under their label, merged before or after, and a deleted one has none', async () => {
  const { server, event, people } = await contestOf('Ada', 'Ada', 'Bob', 'Bob', 'Gone', 'Goes');
  const [ada, adaAtHome, bob, bobAtHome, gone, goes] = people;
  await event.call('POST entrants/2/merge', event.teacher, { into: 1 });
  await server.call('DELETE me', gone);
  const { code } = await event.ask('POST final', event.teacher);
  await event.call('POST entrants/4/merge', event.teacher, { into: 3 });
  await event.call('PUT entrants/1/name', event.teacher, { name: 'Ada L.' });
  await event.call('PUT entry', bobAtHome, { name: 'Bobby' });
  await server.call('DELETE me', goes);
  expect(await server.dump()).not.toMatch(/Gone|Goes/);

  for (const one of [adaAtHome, ada, bobAtHome, bob]) await join(server.url, code, one);
  for (const one of [gone, goes])
    await expect((await join(server.url, code, one)).sit()).rejects.toMatchObject({ code: 'seats_kept' });
  const host = await join(server.url, code, event.teacher);
  const seated = ({ people }) => people.filter(({ seated }) => seated).map(({ name }) => name);
  expect(seated(host.state)).toEqual(['Ada L.', 'Bobby']);
  await event.call('DELETE entrants/3', event.teacher);
  expect(seated(await until(host, (room) => seated(room).length < 2))).toEqual(['Ada L.']);
});

test('a final stays a match, and its host takes no finalist’s label', async () => {
  const { server, event, people } = await contestOf('Sam', 'Sam');
  const { code } = await event.ask('POST final', event.teacher, { name: 'sam' });
  const host = await join(server.url, code, event.teacher);
  for (const one of people) await join(server.url, code, one);
  const room = await until(host, ({ people }) => people.length === 3);
  expect(room.people.map(({ name }) => name)).toEqual(['sam (3)', 'Sam', 'Sam (2)']);
  await expect(host.configure({ rounds: null })).rejects.toMatchObject({ code: 'not_here' });
});

test('the first whole match decides a contest for good, and its podium follows the entrants', async () => {
  const { server, event, people } = await contestOf('Ada', 'Bob', 'Cy');
  const [ada, bob, cy] = people;
  const { code } = await event.ask('POST final', event.teacher);
  await recordFinal(server, code, [cy, ada, bob], 2);
  expect(await event.ask('')).toMatchObject({ finalCode: code, finalResult: null });
  const matchId = await recordFinal(server, code, [bob, cy, ada]);
  await recordFinal(server, code, [ada, bob, cy]);
  expect(await event.ask('')).toMatchObject({ finalCode: null, finalResult: { matchId } });
  expect((await event.ask('POST final', event.teacher)).code).toBe('not_here');

  await server.services.database.db.deleteFrom('rooms').execute();
  const podiums = async () => {
    const names = (places) => places.map(({ name }) => name || ERASED_NAME);
    const shown = names((await event.ask('')).finalResult.podium);
    expect(names((await server.ask(`matches/${matchId}`)).standings).slice(0, 3)).toEqual(shown);
    return shown;
  };
  await event.call('PUT entrants/2/name', event.teacher, { name: 'Robert' });
  expect(await podiums()).toEqual(['Robert', 'Cy', 'Ada']);
  await event.call('DELETE entrants/3', event.teacher);
  expect(await podiums()).toEqual(['Robert', 'Ada']);
  await server.call('DELETE me', bob);
  expect(await podiums()).toEqual([ERASED_NAME, 'Ada']);
  expect((await event.ask('POST final', event.teacher)).code).toBe('not_here');
  await event.call('DELETE ', event.teacher);
  expect(JSON.stringify((await server.ask(`matches/${matchId}`)).standings)).not.toContain('Ada');
});
