import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { findQuickRace } from '../../client/connection/index.js';
import { playerIdOf } from '../../server/identity.js';
import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { QUICK_RACE_WAIT_MS } from '../../shared/protocol/limits.js';
import { DAY_MS } from '../../shared/records/day.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { player } from './recorded.js';
import { useDatabases } from './servers.js';

const [ada, lin] = [player('Ada'), player('Lin')];

describe.each(useDatabases())('on $name', ({ start }) => {
  test('a solve under other rules has its own best, leaderboard, replay and link', async () => {
    const { url, ask, call } = await start();
    await call('PUT me/listing', ada);
    const client = await host(url, { ...ada, rules: 'four-pegs', botPace: 12 });
    await client.start();
    await until(client, ({ seats }) => seats[1]?.place === 1);
    playBest(client);
    const [{ raceId, seats }] = await final(client);
    expect(seats[0].pegs).toEqual([[], [], [], [3, 2, 1]]);

    expect(await ask(`races/${raceId}`)).toMatchObject({ rules: 'four-pegs', goal: 'DDD', fewestMoves: 5 });
    expect((await ask('me', ada)).bests).toMatchObject([{ rules: 'four-pegs', disks: 3 }]);
    expect((await ask('leaderboards/3')).entries).toEqual([]);
    const [{ solveId, timeMs }] = (await ask('leaderboards/3?rules=four-pegs')).entries;
    expect(await ask(`solves/${solveId}`, lin)).toMatchObject({
      rules: 'four-pegs',
      seat: { moves: 5, timeMs },
    });
  });

  test('too many disks for a puzzle are refused if asked for, and otherwise lowered', async () => {
    const { url } = await start();
    await expect(host(url, { rules: 'neighbours', disks: 8 })).rejects.toThrow(/at most 7/);
    const client = await host(url, { disks: 12 });
    await client.configure({ puzzle: 'picture' });
    expect(client.state.settings.disks).toBe(7);
  });

  test('each day of the week has its own kind of daily puzzle', async () => {
    const { ask, skip } = await start();
    const kinds = new Set();
    for (let day = 0; day < 7; day++, skip(DAY_MS)) {
      const { rules, puzzle } = await ask('daily', ada);
      kinds.add(`${rules} ${puzzle}`);
    }
    expect(kinds.size).toBe(7);
  });

  test('a match’s results last, with the room’s own standings', async () => {
    const { url, ask, call } = await start();
    const first = await host(url, { ...ada, disks: 2, rounds: 2, headStarts: true });
    const second = await join(url, first.code, lin);
    for (const round of [1, 2]) {
      await first.start();
      await racing(first, second);
      playBest(first);
      await (round === 1
        ? second.giveUp()
        : until(second, ({ seats }) => seats[0].place).then(() => playBest(second)));
      await final(first, second);
    }
    const { id, standings } = first.state.match!;
    const stored = await ask(`matches/${id}`);
    expect(stored).toMatchObject({
      over: true,
      results: [{ round: { number: 1 } }, { round: { number: 2 } }],
    });
    const score = ({ name, points }) => `${name} ${points}`;
    expect([standings.map(score), stored.standings.map(score)]).toEqual(
      new Array(2).fill(['Ada 4', 'Lin 1']),
    );
    const rows = parse<Record<string, string>>((await call(`matches/${id}/results.csv`)).text, {
      bom: true,
      columns: true,
    });
    expect(rows.map(({ round, points }) => round + points)).toEqual(['12', '10', '22', '21']);
  });

  test('a quick race is shown while it waits, and takes anyone who asked for about as many disks', async () => {
    const { url, ask } = await start();
    const { code } = await ask('POST quick-race', ada, { disks: 6, name: 'Ada' });
    expect((await ask('quick-race')).waiting).toMatchObject([
      { code, disks: 6, name: friendlyName(playerIdOf(ada.token)), people: 1 },
    ]);
    const found = [];
    for (const disks of [5, 8, 4]) found.push((await findQuickRace(url, player('').token, disks)) === code);
    expect(found).toEqual([true, false, false]);
  });

  test('a quick race is no longer offered once its only waiter has left', async () => {
    const { url, ask } = await start();
    const { code } = await ask('POST quick-race', ada, { disks: 6, name: 'Ada' });
    await (await join(url, code, ada)).leave();
    // Sooner than the race would have started.
    await expect
      .poll(() => ask('quick-race'), { timeout: QUICK_RACE_WAIT_MS - 500 })
      .toEqual({ waiting: [] });
    expect(await findQuickRace(url, player('').token, 6)).not.toBe(code);
  });
});
