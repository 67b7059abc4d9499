// The same work on our server and on Colyseus, in turn. The busy work also runs on a bare relay and
// with stock clients, for the floors that the libraries set.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { inTurn, medians, rounded } from './figures.js';
import { COLYSEUS, OURS, playRound, RELAY, STOCK_CLIENTS } from './rig.js';

const WORKS = {
  quiet: { rooms: 10, seats: 4 },
  busy: { rooms: 200, seats: 4 },
  crowd: { rooms: 1, seats: 4, watchers: 2000 },
  duels: { rooms: 400, seats: 2 },
  forties: { rooms: 10, seats: 40 },
};

/** Each goal is how many times lower ours should be. */
const GOALS = [
  ['quiet', 'seenP50Ms', 'Quiet: seen p50, ms', 10],
  ['quiet', 'seenP99Ms', 'Quiet: seen p99, ms', 5],
  ['busy', 'seenP50Ms', 'Busy: seen p50, ms', 2],
  ['busy', 'seenP99Ms', 'Busy: seen p99, ms', 2],
  ['busy', 'cpuUsPerMove', 'Busy: CPU a move, µs', 1],
  ['busy', 'bytesPerMove', 'Busy: bytes a move', 1.67],
  ['busy', 'rssMb', 'Busy: memory in all, MB', 1],
  ['busy', 'loadCorePercent', 'Busy: the clients, % of a core', 1],
  ['crowd', 'corePercent', 'Crowd: % of a core', 3],
  ['crowd', 'seenP50Ms', "Crowd: racers' seen p50, ms", 10],
  ['crowd', 'seenP99Ms', "Crowd: racers' seen p99, ms", 5],
] as const;

const MOST_STOLEN_PERCENT = 3;
const MOST_TRIES = 3;

/** A round in which the machine's host took much of its time is played again, whichever side it was. */
async function playStillRound(...round: Parameters<typeof playRound>) {
  const tries = [await playRound(...round)];
  while (tries.at(-1)!.stolenPercent > MOST_STOLEN_PERCENT && tries.length < MOST_TRIES)
    tries.push(await playRound(...round));
  return tries.sort((one, other) => one.stolenPercent - other.stolenPercent)[0];
}

export async function benchVersus(rounds: number) {
  execFileSync('npm', ['install', '--silent'], {
    cwd: fileURLToPath(new URL('peers', import.meta.url)),
    stdio: 'inherit',
  });
  const figures = {};
  for (const [name, work] of Object.entries(WORKS)) {
    const contenders = work === WORKS.busy ? [OURS, COLYSEUS, RELAY, STOCK_CLIENTS] : [OURS, COLYSEUS];
    const played = await inTurn(rounds, () =>
      inTurn(contenders.length, (side) => playStillRound(contenders[side], work)),
    );
    const sides = contenders.map((_, side) => medians(played.map((round) => round[side])));
    const [ours, peer] = sides;
    figures[name] = { ours, peer };
    console.log(name, work);
    const rows = Object.keys(ours).map((key) => [
      key,
      {
        ...Object.fromEntries(contenders.map(({ name }, side) => [name, sides[side][key]])),
        ratio: rounded(peer[key] / ours[key]),
      },
    ]);
    console.table(Object.fromEntries(rows));
  }
  return GOALS.map(([work, key, figure, goal]) => {
    const [ours, peer] = [figures[work].ours[key], figures[work].peer[key]];
    return { figure, ours, peer, ratio: rounded(peer / ours), goal, met: peer / ours >= goal };
  });
}
