// The floor for the headless client: Socket.IO's own, which sends each move and counts the others, and keeps no board.
import { setTimeout as pause } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { makeRoom, newToken } from '../../client/connection/index.js';
import { makeLetter } from '../../shared/notation/timed-moves.js';
import { PROTOCOL_VERSION } from '../../shared/protocol/messages.js';
import { parseMoveBatch } from '../../shared/protocol/move-batch.js';
import { moveOf } from '../../shared/rules/move.js';

/** The same shape as in players.ts. */
export async function enter(url: string, known: string | null, { disks, seats, onSeen }) {
  const token = newToken();
  const code = known ?? (await makeRoom(url, token, { disks, seats, botPace: null }));
  const auth = { protocol: PROTOCOL_VERSION, token };
  const socket = io(url, { query: { room: code }, auth, transports: ['websocket'], forceNew: true });
  const seen: number[] = [];
  let race;
  let sequence = 0;
  const countdown = new Promise((resolve) =>
    socket.onAny((name, ...values) => {
      if (name === 'updates' && (race ??= values.find(({ type }) => type === 'countdown')?.race))
        resolve(race);
      for (const { seat } of values.length === 0 ? parseMoveBatch(name) : [])
        onSeen(seat, (seen[seat] = (seen[seat] ?? -1) + 1));
    }),
  );
  await new Promise((resolve) =>
    socket.once('snapshot', ({ number }) => resolve(socket.emit('synced', number))),
  );
  return {
    code,
    start: () => socket.emitWithAck('command', { type: 'start' }),
    racing: () => countdown.then(() => pause(race.startsAtMs - Date.now())),
    move: (from, to) => socket.emit('move', race.id, sequence++, makeLetter(moveOf(from, to))),
  };
}
