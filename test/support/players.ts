import { onTestFinished } from 'vitest';
import { createRoom, joinRoom, type RoomClient, type RoomView } from '../../client/connection/index.js';
import { sourceOf, targetOf } from '../../shared/rules/move.js';
import { bestMoves } from '../../shared/rules/distance.js';
import { until } from './until.js';

export { until };

function closeAfterTest(client: RoomClient) {
  onTestFinished(() => client.close());
  return client;
}

/** `createRoom`, with a small room and no bots unless `options` say otherwise. */
export const host = (url: string, options: Parameters<typeof createRoom>[1] = {}) =>
  createRoom(url, { name: 'Ada', disks: 3, seats: 2, botPace: null, ...options }).then(closeAfterTest);

export const join = (...values: Parameters<typeof joinRoom>) => joinRoom(...values).then(closeAfterTest);

export const racing = (...clients: RoomClient[]) =>
  Promise.all(clients.map((client) => until(client, ({ phase }) => phase === 'racing')));

export const final = (...clients: RoomClient[]) =>
  Promise.all(clients.map((client) => until(client, ({ race }) => race?.final)));

/** Makes the best `count` moves from where the client stands, or all that are left. */
export function playBest(client: RoomClient, count = Infinity) {
  const { race, seats } = client.state;
  for (const move of bestMoves(race!, seats[client.seat!].position)) {
    if (count-- <= 0) return;
    const outcome = client.move(sourceOf(move), targetOf(move));
    if (!outcome.ok) throw new Error(`A best move was refused: ${outcome.code}`);
  }
}

/** What all clients of a room must agree on. */
export const results = ({ seats }: RoomView) =>
  seats.map(({ name, bot, pegs, moves, timeMs, place }) => ({ name, bot, pegs, moves, timeMs, place }));
