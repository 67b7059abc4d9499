import { expect, test } from 'vitest';
import { EMPTY_ROOM_MS, FINISHED_TRY_MS } from '../../shared/protocol/limits.js';
import { playBest } from '../support/players.js';
import { table } from './table.js';

test('a try’s room waits for a player who has stepped away, and closes soon after it is over', async () => {
  const { stage, code, ada, room, pass } = await table({}, { mode: 'event' });
  await pass(5000);
  playBest(ada, 1);
  await pass(100);
  ada.close();
  await pass(2 * EMPTY_ROOM_MS);
  expect(room().progress()).toMatchObject({ moves: 1, movesNeeded: 2 });

  const back = await stage.join(code, { token: ada.token });
  playBest(back);
  await pass(1000);
  expect(back.state.race.final).toBe(true);
  back.close();
  await pass(FINISHED_TRY_MS - 1000);
  expect(room()).toBeDefined();
  await pass(3000);
  expect(room()).toBeUndefined();
});
