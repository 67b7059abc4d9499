import { DatabaseSync } from '@photostructure/sqlite';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sqliteFileIn } from '../../server/database/sqlite-file.js';
import { final, join, playBest } from '../support/players.js';
import { scratchFolder } from '../support/server.js';
import { serveRecords } from './servers.js';

const ada = { name: 'Ada', token: 'a'.repeat(32) };
const lin = { name: 'Lin', token: 'l'.repeat(32) };
const [LOBBY, RUNNING, FINISHED, DAY] = ['VYM97F', 'QJYT97', 'qpx-KIqv2Od34Cgb', '2027-01-01'];
const INSTANT = /\b\d{13}\b/g;

/** Every instant is moved so that the shutdown was just now, or the running race would have run out. */
function serveFirstRelease() {
  const dump = readFileSync(new URL('first-release.sql', import.meta.url), 'utf8');
  const shiftMs = Date.now() - 5000 - Math.max(...dump.match(INSTANT)!.map(Number));
  const data = scratchFolder();
  const file = new DatabaseSync(sqliteFileIn(data));
  file.exec(dump.replace(INSTANT, (atMs) => String(Number(atMs) + shiftMs)));
  file.close();
  return serveRecords({ data });
}

test('the first release’s lobby opens', async () => {
  const { state } = await join((await serveFirstRelease()).url, LOBBY, lin);
  expect(state).toMatchObject({
    phase: 'lobby',
    hostId: state.you,
    settings: { disks: 7, seats: 8, puzzle: 'scramble' },
  });
});

test('the first release’s running race is finished from its saved moves', async () => {
  const { url, ask } = await serveFirstRelease();
  const players = [await join(url, RUNNING, ada), await join(url, RUNNING, lin)];
  expect(players[0].state.seats).toMatchObject([
    { moves: 4, score: 1 },
    { moves: 2, score: 0 },
    { bot: true },
  ]);
  for (const player of players) playBest(player);
  const [{ raceId }] = await final(...players);
  expect((await ask(`races/${raceId}`)).seats[0]).toMatchObject({
    moves: 7,
    unranked: 'interrupted',
    log: expect.stringMatching(/^b317a300f301b300c/),
  });
});

test('the first release’s records are read, and built on', async () => {
  const { ask, record } = await serveFirstRelease();
  expect((await ask(`races/${FINISHED}`)).seats).toMatchObject([
    { name: 'Ada', timeMs: 1058, place: 1, log: 'b154a150f151b150c150d153b150' },
    { name: 'Lin', timeMs: 1547, lagCreditMs: 1, place: 2, log: 'b224a220f220b221c220d220b222' },
    { name: 'Bot 1', bot: true, timeMs: null, place: 3, movesNeeded: 4 },
  ]);
  expect((await ask('me/history', lin)).attempts).toMatchObject([
    { day: DAY, moves: 53, fewestMoves: 53, rules: 'classic', goal: 'CCCCCC' },
    { raceId: FINISHED, fewestMoves: 7 },
  ]);
  expect((await ask(`leaderboards/${DAY}`)).entries).toMatchObject([{ name: 'Lin', timeMs: 3746 }]);
  expect((await ask('me/rooms', ada)).rooms).toMatchObject([{ code: RUNNING, races: 1, people: 2 }]);
  await record([{ ...lin, timeMs: 1000 }], { startsAtMs: Date.now() });
  expect((await ask('me', lin)).bests).toMatchObject([{ recent: [1547, 1000] }]);
  const { entries } = await ask('leaderboards/3');
  expect(entries).toMatchObject([
    { name: 'Lin', timeMs: 1000 },
    { name: 'Ada', timeMs: 1058 },
  ]);
  expect((await ask(`solves/${entries[1].solveId}`)).seat.moves).toBe(7);
});
