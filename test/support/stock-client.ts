import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { newToken } from '../../client/connection/index.js';
import { PROTOCOL_VERSION, type Snapshot } from '../../shared/protocol/messages.js';

/** A plain Socket.IO client, as docs/protocol.md describes one. Rejects with the server's refusal. */
export async function stockClient(url: string, room: string, auth = {}, options = {}) {
  const socket = io(url, {
    query: { room },
    auth: { protocol: PROTOCOL_VERSION, token: newToken(), ...auth },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
    ...options,
  });
  onTestFinished(() => void socket.disconnect());
  const next = <Value = { code: string }>(name: string) =>
    new Promise<Value>((resolve) => socket.once(name, resolve));
  socket.on('snapshot', ({ number }) => socket.emit('synced', number));
  const snapshot = await new Promise<Snapshot>((resolve, reject) => {
    socket.once('snapshot', resolve);
    socket.once('connect_error', (error) =>
      reject(error.data ?? JSON.parse(error.context?.responseText || '{}')),
    );
  });
  return { socket, snapshot, next };
}

/** The same at Socket.IO's defaults, once it has moved from polling to a WebSocket. */
export async function upgradedClient(url: string, room: string) {
  const client = await stockClient(url, room, {}, { transports: ['polling', 'websocket'] });
  const { engine } = client.socket.io;
  if (engine.transport.name === 'polling') await new Promise((resolve) => engine.once('upgrade', resolve));
  return client;
}
