import { expect } from 'vitest';
import type { RoomClient } from '../../client/connection/index.js';
import { final, playBest, racing, results } from './players.js';

/** Far over what a busy test machine adds, and far under what a server that is held up does. */
const LATEST_FINISH_MS = 3000;

/** Races three disks. Everyone moves at the start, so their times are the server's delay. */
export async function expectFairRace(host: RoomClient, ...guests: RoomClient[]) {
  const players = [host, ...guests];
  await host.start();
  await racing(...players);
  for (const player of players) playBest(player);
  await final(...players);
  for (const { seat, state } of players) {
    expect(state.seats[seat!].moves).toBe(7);
    expect(state.seats[seat!].timeMs).toBeLessThan(LATEST_FINISH_MS);
    expect(results(state)).toEqual(results(host.state));
  }
}
