import { expect, test } from 'vitest';
import { Dice } from '../simulation/dice.js';
import { host, join, playBest, until } from '../support/players.js';
import { scratchFolder, spawnServer } from '../support/server.js';

const KILLS = 20;
const DISKS = 4;

test(`${KILLS} kills at random moments lose no announced result and no move`, async () => {
  const dice = new Dice(5);
  const flags = ['--data', scratchFolder()];
  let server = await spawnServer(flags);
  /** Each final place that any client was ever shown, by race and seat. */
  const announced = new Map<string, Set<string>>();
  const players = [];
  for (let room = 0; room < 4; room++) {
    const ada = await host(server.url, { disks: DISKS, seats: 3, botPace: 2 + room });
    players.push(ada, await join(server.url, ada.code));
  }
  let changes = 0;
  for (const player of players) {
    player.subscribe(({ race }) => {
      changes++;
      race?.racers.forEach(({ place, timeMs }, seat) => {
        const key = `${race.id} ${seat}`;
        if (place !== null) announced.set(key, (announced.get(key) ?? new Set()).add(`${place} ${timeMs}`));
      });
    });
  }
  let rematch = true;
  const play = setInterval(() => {
    for (const player of players.filter(() => dice.chance(0.3))) {
      const { phase, you, hostId } = player.state;
      if (phase === 'racing') playBest(player, 1);
      else if (phase !== 'countdown' && rematch && you === hostId)
        player.start().catch(() => 'tried again soon');
    }
  }, 25);

  for (let kill = 0; kill < KILLS; kill++) {
    await Promise.all(players.map((player) => until(player, ({ status }) => status === 'online')));
    const moment = changes + dice.between(1, 250);
    await expect.poll(() => changes, { interval: 1 }).toBeGreaterThan(moment);
    await server.kill();
    server = await spawnServer([...flags, '--port', server.port]);
  }
  rematch = false;
  await expect
    .poll(() => players.every(({ state }) => state.status === 'online' && state.race.final))
    .toBe(true);
  clearInterval(play);

  expect(announced.size).toBeGreaterThan(KILLS);
  for (const [key, seen] of announced) {
    const [raceId, seat] = key.split(' ');
    const { place, timeMs, moves, bot } = (await (await fetch(`${server.url}/api/races/${raceId}`)).json())
      .seats[seat];
    expect([...seen]).toEqual([`${place} ${timeMs}`]);
    // People play only best moves, so a lost or doubled one would show in the count.
    if (!bot) expect(moves).toBe(2 ** DISKS - 1);
  }
});
