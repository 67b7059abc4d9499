// The floor: `ws` alone, passing moves on in the same windows as ours, with no game, storage, guards or heartbeat.
import console from 'node:console';
import { performance } from 'node:perf_hooks';
import process from 'node:process';
import { setTimeout } from 'node:timers';
import { WebSocketServer } from 'ws';

const [port, windowMs, tickMs] = process.argv.slice(2).map(Number);
const rooms = new Map();
const ticks = new Map();

function sendLater(player) {
  const nowMs = performance.now();
  const tick = Math.floor((nowMs + windowMs) / tickMs);
  if (!ticks.has(tick)) {
    ticks.set(tick, []);
    setTimeout(flush, tick * tickMs - nowMs, tick);
  }
  ticks.get(tick).push(player);
}

function flush(tick) {
  for (const player of ticks.get(tick)) {
    player.socket.send(player.waiting);
    player.waiting = '';
  }
  ticks.delete(tick);
}

const server = new WebSocketServer({ port, host: '127.0.0.1' }, () =>
  console.log(`http://127.0.0.1:${port}`),
);
server.on('connection', (socket, { url }) => {
  const room = rooms.get(url) ?? [];
  const seat = room.push({ socket, waiting: '' }) - 1;
  rooms.set(url, room);
  socket.on('message', (move) => {
    const text = seat + String(move);
    for (const player of room) {
      if (player.socket === socket) continue;
      if (player.waiting === '') sendLater(player);
      player.waiting += text;
    }
  });
});
