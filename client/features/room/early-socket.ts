// A socket takes three round trips to join a room. The document opens one at once (see index.html), so that two of
// them pass while the scripts arrive.
import { WebSocket as WebSocketTransport, XHR } from 'socket.io-client';
import type { Transports } from '../../connection/socket-link.js';

declare global {
  interface Window {
    earlySocket?: { socket: WebSocket; events: Event[] };
  }
}

/** Its first connection is the document's, with all that has happened to that so far. */
class EarlyWebSocketTransport extends WebSocketTransport {
  override createSocket(...values: Parameters<WebSocketTransport['createSocket']>): unknown {
    if (!window.earlySocket) return super.createSocket(...values);
    const { socket, events } = window.earlySocket;
    delete window.earlySocket;
    // A microtask runs once Socket.IO is listening, and before anything newer can come.
    queueMicrotask(() => events.forEach((event) => socket.dispatchEvent(event)));
    return socket;
  }
}

export const EARLY_TRANSPORTS: Transports = { webSocket: EarlyWebSocketTransport, polling: XHR };
