import { expect, test } from 'vitest';
import { lastStretchMs } from '../../shared/protocol/limits.js';
import { Dice } from '../simulation/dice.js';
import { playBest } from '../support/players.js';
import { table } from './table.js';

const points = ({ state }) => state.match.standings.map(({ name, points }) => `${name} ${points}`);
const delays = ({ state }) => state.seats.map(({ startDelayMs }) => startDelayMs);

/** Each finishes `timeMs` after their own start. Returns once the race is over. */
async function finishIn(stage, times: [client, timeMs: number][]) {
  for (const [client, timeMs] of times) {
    const { race, seats, seat } = client.state;
    stage.clock.after(race.startsAtMs + seats[seat].startDelayMs + timeMs - client.now(), () =>
      playBest(client),
    );
  }
  while (!times[0][0].state.race.final) await stage.clock.run(500);
}

test('a match gives points by place, survives a restart, ends, and then begins anew', async () => {
  const { ada, join, stage, start, pass } = await table({ rounds: 2, seats: 3 });
  const lin = await join('Lin');
  expect(ada.state.match).toMatchObject({ round: 0, rounds: 2, over: false, standings: [] });
  await start();
  await finishIn(stage, [
    [ada, 900],
    [lin, 800],
  ]);
  expect([ada.state.match!.round, points(ada)]).toEqual([1, ['Lin 2', 'Ada 1']]);

  stage.crash();
  stage.boot();
  await pass(1000);
  const kim = await join('Kim');
  for (const client of [ada, lin, kim]) await stage.wait(client.setReady(true));
  await pass(100);
  expect(ada.state).toMatchObject({ phase: 'countdown', match: { round: 2 } });
  await finishIn(stage, [
    [ada, 700],
    [lin, 800],
    [kim, 900],
  ]);
  // Level on points and wins, so the latest round decides.
  expect([ada.state.match!.over, points(ada)]).toEqual([true, ['Ada 4', 'Lin 4', 'Kim 1']]);
  expect(ada.state.match!.standings.map(({ place }) => place)).toEqual([1, 2, 3]);

  for (const client of [ada, lin, kim]) await stage.wait(client.setReady(true));
  expect(ada.state.phase).toBe('finished');
  await start();
  expect(ada.state.match).toMatchObject({ round: 1, over: false, standings: [] });
});

test('someone who is removed leaves the standings, even if they sat the round out', async () => {
  const { ada, join, stage, start } = await table({ rounds: 3 });
  const lin = await join('Lin');
  await start();
  await finishIn(stage, [
    [ada, 900],
    [lin, 800],
  ]);
  await stage.wait(lin.stand());
  await start();
  await stage.wait(ada.remove(lin.state.you));
  expect(points(ada)).toEqual(['Ada 1']);
});

test('a mixed match says what is coming, and no two rounds are alike', async () => {
  const { ada, stage, start } = await table({ rounds: 10, mixed: true, disks: 8 });
  const played = [];
  for (let round = 0; round < 10; round++) {
    const { next } = ada.state;
    await start(10);
    const { rules, puzzle, blindfold, start: position } = ada.state.race!;
    expect({ rules, puzzle, blindfold, disks: position.length }).toEqual(next);
    expect(next.disks).toBe(puzzle === 'picture' || rules === 'neighbours' ? 7 : 8);
    played.push(JSON.stringify(next));
    await stage.wait(ada.end());
  }
  expect(new Set(played).size).toBe(10);
});

test.each([true, false])(
  'with the last stretch %s, half the field finishing limits the rest or not',
  async (lastStretch) => {
    const { ada, join, start, pass } = await table({ rounds: 3, disks: 4, lastStretch });
    await join('Lin');
    await start(1000);
    playBest(ada);
    await pass(lastStretchMs(15) - 100);
    expect(ada.state.phase).toBe('racing');
    await pass(500);
    expect(ada.state.phase).toBe(lastStretch ? 'finished' : 'racing');
  },
);

test('with head starts the slower leave first, the first across wins, and a time is from its own start', async () => {
  const { ada, join, stage, start, pass } = await table({ headStarts: true });
  const lin = await join('Lin');
  await start();
  // All start together, so this race can be ranked.
  expect(ada.state.race.headStarts).toBe(false);
  await finishIn(stage, [
    [ada, 1000],
    [lin, 6000],
  ]);
  await start(100);
  expect(ada.state.race.headStarts).toBe(true);
  expect(delays(ada)).toEqual([5000, 0]);
  expect(ada.move(0, 1)).toEqual({ ok: false, code: 'not_started' });
  ada.link.send('move', ada.state.raceId, 0, 'a');
  await pass(50);
  expect(ada.link.refusals).toEqual(['not_started']);
  await finishIn(stage, [
    [ada, 1000],
    [lin, 5500],
  ]);
  expect(ada.state.seats).toMatchObject([
    { timeMs: 1000, place: 2 },
    { timeMs: 5500, place: 1 },
  ]);
});

test('going slowly on purpose earns no head start, and the host may set one', async () => {
  const { ada, join, stage, start, refusal } = await table({ headStarts: true });
  const lin = await join('Lin');
  for (const linsMs of [2000, 9000]) {
    await start();
    await finishIn(stage, [
      [ada, 1000],
      [lin, linsMs],
    ]);
  }
  await start();
  expect(delays(ada)).toEqual([1000, 0]);
  await stage.wait(ada.end());
  expect(await refusal(lin.setPace(lin.state.you, 0.1))).toBe('not_host');
  await stage.wait(ada.setPace(lin.state.you, 0.5));
  await start();
  expect(delays(ada)).toEqual([5000, 0]);
});

test('someone who stalls after a quick first move is taken to need twice the time that they had', async () => {
  const { ada, join, stage, start } = await table({ headStarts: true });
  const lin = await join('Lin');
  await start();
  lin.move(0, 1);
  await stage.clock.run(2000);
  playBest(ada);
  await stage.clock.run(500);
  await stage.wait(ada.end());
  await start();
  expect(delays(ada)).toEqual([expect.toSatisfy((ms) => ms > 1900 && ms < 2300), 0]);
});

test('the host can give a head start before any pace is known', async () => {
  const { ada, join, stage, start } = await table({ headStarts: true });
  const lin = await join('Lin');
  await stage.wait(ada.setPace(lin.state.you, 0.5));
  await start();
  expect(delays(ada)).toEqual([3000, 0]);
});

test('a round waits a moment for someone who is not ready and has just gone', async () => {
  const { ada, join, stage, start, pass } = await table({ rounds: 3 });
  const lin = await join('Lin');
  await start();
  await finishIn(stage, [
    [ada, 900],
    [lin, 800],
  ]);
  await stage.wait(ada.setReady(true));
  lin.close();
  await pass(4000);
  expect(ada.state.phase).toBe('finished');
  await pass(1500);
  expect(ada.state.phase).toBe('countdown');
});

test('a history gives the first round its head starts, and a quick race its bots’ pace', async () => {
  const { ada, join, stage, pass, start } = await table();
  const lin = await join('Lin');
  stage.store.paces.set(ada.state.you, 6).set(lin.state.you, 1);
  await stage.wait(ada.configure({ headStarts: true }));
  await pass(50);
  await start();
  expect(delays(ada)).toEqual([2500, 0]);

  const quick = await stage.open({ seats: 4 }, { mode: 'quick', maker: null });
  const alone = await stage.join(quick.code, { token: ada.token });
  await pass(100);
  expect(alone.state.settings.botPace).toBe(6);
});

test('someone who reaches a quick room in its countdown is still in its race', async () => {
  const { ada, join, pass } = await table({ seats: 4, botPace: 1 }, { mode: 'quick' });
  await pass(7000);
  expect(ada.state.phase).toBe('countdown');
  const lin = await join('Lin');
  await pass(100);
  expect(lin.state.seats.map(({ personId, name }) => personId ?? name)).toEqual([
    ada.state.you,
    lin.state.you,
    'Pip',
    'Moss',
  ]);
});

test('of four players whose paces are 1 : 2 : 4 : 8, with 15% noise, each wins 10% to 45% of later rounds', async () => {
  const dice = new Dice(1);
  const noise = () =>
    1 + 0.15 * (Array.from({ length: 12 }, () => dice.pick(1e6) / 1e6).reduce((sum, x) => sum + x) - 6);
  const wins = [0, 0, 0, 0];
  const [matches, rounds] = [60, 5];
  for (let match = 0; match < matches; match++) {
    const { ada, join, stage, start } = await table({ seats: 4, rounds, headStarts: true });
    const players = [ada, await join('B'), await join('C'), await join('D')];
    for (let round = 0; round < rounds; round++) {
      await start();
      await finishIn(
        stage,
        players.map((client, index) => [client, 600 * 2 ** index * noise()]),
      );
      if (round > 0) wins[ada.state.seats.findIndex(({ place }) => place === 1)]++;
    }
  }
  const shares = wins.map((count) => count / (matches * (rounds - 1)));
  expect(Math.min(...shares)).toBeGreaterThan(0.1);
  expect(Math.max(...shares)).toBeLessThan(0.45);
});
