// One bad client beside an honest room, at the same address and under the default limits unless stated.
import { Agent, get } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { joinRoom, makeRoom, newToken } from '../../client/connection/index.js';
import { expectFairRace } from '../support/fair-race.js';
import { host, join, until } from '../support/players.js';
import { serve, spawnServer } from '../support/server.js';
import { stockClient } from '../support/stock-client.js';

/** Calls `work` `count` times, `atOnce` at a time. Each outcome is its result, or its refusal. */
async function repeat(count: number, atOnce: number, work: () => Promise<unknown>) {
  const outcomes = [];
  while (outcomes.length < count)
    outcomes.push(...(await Promise.all(Array.from({ length: atOnce }, () => work().catch((no) => no)))));
  return outcomes;
}

const refusals = (outcomes) => outcomes.filter((outcome) => outcome.code === 'rate_limited');

/** Asks for `url` on so many connections, each time as soon as it is answered, until the test ends. */
function flood(url: () => string, connections: number) {
  const agent = new Agent({ keepAlive: true });
  const answers = { all: 0, refused: 0 };
  let left = 20_000;
  const ask = () =>
    left-- > 0 &&
    get(url(), { agent }, (response) => {
      answers.all++;
      if (response.statusCode === 429) answers.refused++;
      response.resume().on('end', ask);
    }).on('error', () => undefined);
  for (let count = 0; count < connections; count++) ask();
  onTestFinished(() => {
    left = 0;
    agent.destroy();
  });
  return answers;
}

test('a name of 3,000 accents is refused wherever a name is taken', async () => {
  const { url } = await serve();
  const ada = await host(url);
  const name = `x${'\u0301'.repeat(1500)}${'\u0316'.repeat(1500)}`;
  const tooLong = { code: 'name_too_long' };
  const pupil = await join(url, ada.code, { watch: true });
  await expect(pupil.rename(name)).rejects.toMatchObject(tooLong);
  await expect(joinRoom(url, ada.code, { name })).rejects.toMatchObject(tooLong);
  await expect(makeRoom(url, newToken(), { name })).rejects.toMatchObject(tooLong);
  await expectFairRace(ada, await join(url, ada.code));
});

describe('a class gets into its room', () => {
  test('while one token opens all the connections that it can', async () => {
    const { url } = await serve();
    const ada = await host(url);
    const token = newToken();
    const outcomes = await repeat(400, 50, () => stockClient(url, ada.code, { token, watch: true }));
    expect(refusals(outcomes)).toHaveLength(360);
    await join(url, ada.code, { watch: true });
    await expectFairRace(ada, await join(url, ada.code));
  });

  test('while fresh tokens hold all the connections of the address', async () => {
    const { url } = await serve({ maxPerAddress: 20 });
    const ada = await host(url, { seats: 3 });
    const lin = await join(url, ada.code);
    lin.close();
    expect(
      refusals(await repeat(30, 1, () => stockClient(url, ada.code, { watch: true }))).length,
    ).toBeGreaterThan(0);
    const reloaded = await join(url, ada.code, { token: lin.token });

    // A reload whose old connection still looks alive.
    const again = await join(url, ada.code, { token: lin.token });
    expect((await until(reloaded, ({ status }) => status === 'closed')).closedBecause).toBe('replaced');

    // During a race, a latecomer waits for the one free seat, and no more come in on its strength.
    await ada.start();
    const late = await join(url, ada.code);
    await expect(joinRoom(url, ada.code)).rejects.toMatchObject({ code: 'rate_limited' });
    await ada.end();
    await late.sit();
    await expectFairRace(ada, again, late);
  });

  test('while connections that never say who they are pile up', async () => {
    const { url } = await serve({ maxPerAddress: 20 });
    const ada = await host(url);
    const open = `${url}/socket.io/?EIO=4&transport=polling&room=${ada.code}`;
    await repeat(400, 50, async () => (await fetch(open)).text());
    await expectFairRace(ada, await join(url, ada.code));
  });

  test('while others at its address ask for pages and the API in a loop', async () => {
    const { url } = await serve({ maxPerAddress: 40 });
    const ada = await host(url);
    const [api, pages] = [flood(() => `${url}/api/server`, 6), flood(() => url, 100)];
    await expect.poll(() => Math.min(api.all, pages.all)).toBeGreaterThan(100);
    for (const path of ['/api/server', `/r/${ada.code}`]) expect((await fetch(url + path)).status).toBe(200);
    await expectFairRace(ada, await join(url, ada.code));
  });

  test('while a pupil guesses codes, though the room was made elsewhere', async () => {
    const { url } = await serve({ trustProxy: 'loopback' });
    const token = newToken();
    const made = await fetch(`${url}/api/rooms`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'x-forwarded-for': '203.0.113.1' },
      body: JSON.stringify({ disks: 3, seats: 2 }),
    });
    const { code } = await made.json();
    const guesses = flood(() => `${url}/socket.io/?EIO=4&transport=polling&room=CDF346`, 3);
    await expect.poll(() => guesses.all).toBeGreaterThan(205);
    await expectFairRace(await join(url, code, { token }), await join(url, code));
  });

  test('while newcomers connect as fast as they can', async () => {
    const { url } = await serve({ maxPerAddress: 2 });
    const ada = await host(url);
    const lin = await join(url, ada.code);
    lin.close();
    await repeat(60, 30, () => stockClient(url, ada.code, { watch: true }));
    await expectFairRace(ada, await join(url, ada.code, { token: lin.token }));
  });

  test('when the server is full, if they have seats', async () => {
    const { url } = await serve({ maxConnections: 2 });
    const ada = await host(url, { seats: 3 });
    const lin = await join(url, ada.code);
    lin.close();
    await until(ada, ({ people }) => people[1]?.present === false);
    await join(url, ada.code, { watch: true });
    await expect(joinRoom(url, ada.code)).rejects.toMatchObject({ code: 'server_full' });
    await expectFairRace(ada, await join(url, ada.code, { token: lin.token }));
  });
});

test('seats let an address past its limit only so far', async () => {
  const { url } = await serve({ maxPerAddress: 4 });
  const ada = await host(url, { seats: 40 });
  ada.close();
  await repeat(30, 1, () => join(url, ada.code));
  const { state } = await join(url, ada.code, { token: ada.token });
  expect(state.people).toHaveLength(1 + 5 * 4);
});

test('one connection is one player, however many handshakes it sends', async () => {
  const { url } = await serve();
  const ada = await host(url, { seats: 40 });
  const poll = `${url}/socket.io/?EIO=4&transport=polling&room=${ada.code}`;
  const { sid } = JSON.parse((await (await fetch(poll)).text()).slice(1));
  const handshakes = Array.from({ length: 39 }, () => `40{"protocol":1,"token":"${newToken()}"}`);
  await fetch(`${poll}&sid=${sid}`, { method: 'POST', body: handshakes.join('\x1e') });
  expect((await join(url, ada.code)).state.people.length).toBeLessThanOrEqual(3);
});

test('200 entrants at one address each enter six rooms of their own', async () => {
  const { url } = await spawnServer();
  const enter = async () => {
    const token = newToken();
    return repeat(6, 1, async () => {
      const room = await host(url, { token });
      room.close();
      return room.state.people[0].seated;
    });
  };
  expect((await repeat(200, 200, enter)).flat()).toEqual(Array(1200).fill(true));
});

test('an idle server that the machine keeps waiting is not full', async () => {
  const { url, child } = await spawnServer();
  const outcomes = [];
  // Five seconds in which other programs have the processor nine tenths of the time.
  for (let round = 0; round < 50; round++) {
    child.kill('SIGSTOP');
    await pause(90);
    child.kill('SIGCONT');
    if (round % 10 === 9) outcomes.push(makeRoom(url, newToken(), {}).then(() => 'made', String));
    await pause(10);
  }
  expect(await Promise.all(outcomes)).toEqual(Array(5).fill('made'));
});
