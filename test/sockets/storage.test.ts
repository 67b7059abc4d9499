import { expect, test } from 'vitest';
import { final, host, playBest, racing } from '../support/players.js';
import { serve } from '../support/server.js';

test('races of bots use up their address’s allowance for a day, and not that of a class beside them', async () => {
  // A hundredth of the usual 200 MB, and each of these races is reckoned at 0.8 MB.
  const { url } = await serve({ maxPerAddress: 4 });
  const crowd = { disks: 12, seats: 40, botPace: 12, watch: true };
  const greedy = await host(url, crowd);
  for (let cancelled = 0; cancelled < 5; cancelled++) {
    await greedy.start();
    await greedy.end();
  }
  for (let running = 0; running < 3; running++) {
    const room = await host(url, crowd);
    await room.start();
    await room.leave();
  }
  await expect(greedy.start()).rejects.toMatchObject({
    code: 'rate_limited',
    message: expect.stringMatching(/in \d+ minutes/),
  });

  // Bots are on, but find no empty seat.
  const honest = await host(url, { seats: 1, botPace: 12 });
  await honest.start();
  await racing(honest);
  playBest(honest);
  expect((await final(honest))[0].seats[0].place).toBe(1);
});
