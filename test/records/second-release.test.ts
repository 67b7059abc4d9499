import { expect, test } from 'vitest';
import { final, join, playBest, racing } from '../support/players.js';
import { player } from './recorded.js';
import { serveReleaseOnPostgres, serveReleaseOnSqlite } from './released.js';

const known = (name: string, letter: string) => ({ name, token: letter.repeat(32) });
const [ada, lin, secondSam] = [known('Ada', 'a'), known('Lin', 'l'), known('Sam', 't')];
const ROOM = {
  code: 'VVNK7P',
  id: 'TvbLhwUMextU9dYU',
  matchId: '_a_PeZamy7ePeWBc',
  firstRaceId: 'OJIZiDMVrr6-Gh7L',
};
const EVENT = { code: 'MPFXWN', hostKey: '4vQV3-QYM1NKMxGBlz6PFH4VCtVk_m_F', runningTry: 'RKW74H' };
const [PRACTICE_ROOM, GHOST_ROOM, LINS_SOLVE] = ['D6NP6H', 'MXDG6F', 'F5obYrlN-xu_ObWf'];

test.each([serveReleaseOnSqlite, serveReleaseOnPostgres])(
  'what the second release stored opens whole: %O',
  async (serve) => {
    const { url, ask, call } = await serve('second');
    const results = async () =>
      (await ask(`me/rooms/${ROOM.id}`, ada)).results.map(({ seats }) =>
        seats.map(({ name, player }) => `${player} ${name}`),
      );
    expect((await results())[0]).toEqual(['1 Lin', '2 Rude', '3 Sam', '4 Sam (2)', '5 Ada', '6 Ida']);
    expect(JSON.stringify(await ask(`races/${ROOM.firstRaceId}`))).not.toContain('Rude');
    const { standings } = await ask(`matches/${ROOM.matchId}`);
    expect(standings.map(({ name, points }) => `${name} ${points}`)).toEqual([
      'Lin 12',
      'Sam 9',
      'Sam (2) 7',
      'Ada 5',
      'Ida 0',
    ]);
    expect((await ask('me', ada)).bests).toMatchObject([{ timeMs: 1070, recent: [1200, 1413, 1070, 1428] }]);
    expect((await ask('me', ada)).bests[0].firstSolve.timeMs).toBe(1200);
    const { friends } = await ask('me/story', ada);
    expect(friends.map(({ name, wins, losses }) => `${name} ${wins}-${losses}`).sort()).toEqual([
      'Lin 0-2',
      'Sam (2) 0-2',
      'Sam 0-2',
    ]);
    expect((await ask('leaderboards/3')).entries).toMatchObject([
      { name: 'Lin', timeMs: 656, solveId: LINS_SOLVE },
    ]);

    const { rows } = await ask(`events/${EVENT.code}/grid`, ada);
    expect(rows.map(({ name, place }) => `${place} ${name}`)).toEqual(['1 Sam', '2 Lin', 'null Sam (2)']);
    expect(
      (await call(`POST events/${EVENT.code}/hosts`, player('Kim'), { key: EVENT.hostKey })).status,
    ).toBe(204);
    expect((await join(url, EVENT.runningTry, secondSam)).state.seats).toMatchObject([{ moves: 2 }]);
    expect((await join(url, PRACTICE_ROOM, lin)).state.seats[0]).toMatchObject({ timeMs: 656 });
    expect((await join(url, GHOST_ROOM, ada)).state.seats).toMatchObject([
      { moves: 3 },
      { name: 'Ghost', bot: true },
    ]);

    // The match goes on, and a newcomer takes nobody's number.
    const host = await join(url, ROOM.code, ada);
    const newcomer = await join(url, ROOM.code, player('Noor'));
    await host.start();
    await racing(host, newcomer);
    playBest(newcomer);
    playBest(host, 1);
    await expect.poll(() => newcomer.state.seats[newcomer.seat!].place).toBe(1);
    await host.end();
    expect((await final(host))[0].match).toMatchObject({ over: true });
    expect((await results())[2].slice(0, 2)).toEqual(['7 Noor', '5 Ada']);
  },
);

test.each([
  ['first', 'a listed room', '"listed":false', '"listed":true'],
  ['second', 'a listed room', '"listed":false', '"listed":true'],
  ['second', 'a quick race', `'${ROOM.id}','race'`, `'${ROOM.id}','quick'`],
] as const)('whoever was met in the %s release in %s is no friend', async (release, _, stored, instead) => {
  const { ask } = await serveReleaseOnSqlite(release, (dump) => dump.replaceAll(stored, instead));
  expect((await ask('me/story', ada)).friends).toEqual([]);
  const { raceId } = (await ask('me/history', ada)).attempts.at(-1);
  expect(JSON.stringify(await ask(`races/${raceId}`, ada))).not.toMatch(/"Lin"|"Sam"/);
});

test('a room that closed before the upgrade may have been listed, so it makes no friends, and keeps its results', async () => {
  const { ask } = await serveReleaseOnSqlite('second', (dump) => `${dump}\nDELETE FROM rooms;`);
  expect((await ask('me/story', ada)).friends).toEqual([]);
  for (const path of [`me/rooms/${ROOM.id}`, `races/${ROOM.firstRaceId}`])
    expect(JSON.stringify(await ask(path, ada)), path).toContain('"Lin"');
});
