// Clients that only play and never parse what comes back: cheap enough for one core of them to overload a server.
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import WebSocket from 'ws';
import { makeRoom, newToken } from '../../client/connection/index.js';
import { makeLetter } from '../../shared/notation/timed-moves.js';
import { PROTOCOL_VERSION } from '../../shared/protocol/messages.js';
import { moveOf } from '../../shared/rules/move.js';

export async function enter(url: string, known: string | null, { disks, seats }) {
  const token = newToken();
  const code = known ?? (await makeRoom(url, token, { disks, seats, botPace: null }));
  const socket = new WebSocket(
    `${url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket&room=${code}`,
  );
  const emit = (...values: unknown[]) => socket.send(`42${JSON.stringify(values)}`);
  let race;
  let sequence = 0;
  socket.on('message', (data: Buffer) => {
    if (race && data.length > 1) return;
    const text = String(data);
    if (text === '2') socket.send('3');
    if (text.startsWith('0')) socket.send(`40${JSON.stringify({ protocol: PROTOCOL_VERSION, token })}`);
    if (!text.startsWith('42')) return;
    const values = JSON.parse(text.slice(2));
    if (values[0] === 'snapshot') emit('synced', values[1].number);
    race = values.find((value) => value.type === 'countdown')?.race;
    socket.emit(race ? 'countdown' : 'entered');
  });
  await once(socket, 'entered');
  return {
    code,
    start: () => emit('command', { type: 'start' }),
    racing: async () => {
      if (!race) await once(socket, 'countdown');
      await pause(race.startsAtMs - Date.now());
    },
    move: (from, to) => emit('move', race.id, sequence++, makeLetter(moveOf(from, to))),
  };
}
