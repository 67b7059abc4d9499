// The client takes a quarter less CPU when plain events skip the layers of Engine.IO and Socket.IO, as in the server.
// The bytes on the wire are the same, and the client works without this module, as it does in a room's page.
import { NodeWebSocket, type Socket } from 'socket.io-client';
import { makePlainEvent, parsePlainEvent } from '../../shared/protocol/plain-event.js';

type Listener = (...event: unknown[]) => void;

/** A custom transport, as Socket.IO provides for. In a browser, `NodeWebSocket` is the browser's own. */
export class ShortcutTransport extends NodeWebSocket {
  /** Gets each plain event in place of Socket.IO. While it is null, all events go the usual way. */
  listener: Listener | null = null;

  /** Returns false for an event that has to go the usual way: it has a callback, or others are waiting. */
  sendEvent(event: unknown[]): boolean {
    if (!this.listener || !this.writable || typeof event.at(-1) === 'function') return false;
    this.doWrite({ type: 'message' }, makePlainEvent(JSON.stringify(event)));
    return true;
  }

  protected override onData(data: unknown): void {
    const event = this.listener && parsePlainEvent(String(data));
    if (!event) return super.onData(data);
    try {
      this.listener!(...event);
    } catch (error) {
      // A program's own listener has failed. Thrown from here, the error would stop `ws` from reading on.
      queueMicrotask(() => {
        throw error;
      });
    }
  }
}

/** Hands `listener` the plain events of a socket that has just connected, if its transport has the shortcut. */
export function openShortcut(socket: Socket, listener: Listener): ShortcutTransport | null {
  const { transport } = socket.io.engine;
  if (!(transport instanceof ShortcutTransport)) return null;
  socket.once('disconnect', () => (transport.listener = null));
  return Object.assign(transport, { listener });
}
