import { once } from 'node:events';
import WebSocket from 'ws';

let rooms = 0;

/** The same shape as in ../players.ts. */
export async function enter(url, known, { onSeen }) {
  const code = known ?? String(rooms++);
  const socket = new WebSocket(`${url}/${code}`);
  const seen = [];
  socket.on('message', (batch) => {
    for (const [, seat] of String(batch).matchAll(/(\d)\d\d/g))
      onSeen(Number(seat), (seen[seat] = (seen[seat] ?? -1) + 1));
  });
  await once(socket, 'open');
  return { code, start() {}, racing() {}, move: (from, to) => socket.send(`${from}${to}`) };
}
