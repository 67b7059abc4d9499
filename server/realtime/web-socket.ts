// Socket.IO's `wsEngine`: the usual `ws` server, whose sockets also offer a room a short way in and out.
// Nearly all traffic is moves, and the layers of Engine.IO and Socket.IO were a quarter of their cost.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer, type ServerOptions } from 'ws';

/** RFC 6455: a whole text frame of up to 125 bytes is this byte, its length, and the text. */
const TEXT_FRAME = 0x81;
const FITS_SHORT_FRAME = /^[ -~]{0,125}$/;

export interface Shortcut {
  /** Is offered each text message before Engine.IO, and returns whether it took it. */
  take(text: string): boolean;
}

export class ShortcutSocket extends WebSocket {
  shortcut: Shortcut | null = null;
  stream!: Duplex;

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    const isText = event === 'message' && values[1] === false;
    return (isText && this.shortcut?.take((values[0] as Buffer).toString())) || super.emit(event, ...values);
  }

  /** A short text takes one write, where `send` would make two and have them joined. */
  sendText(text: string): void {
    if (!FITS_SHORT_FRAME.test(text)) this.send(text);
    else if (this.readyState === WebSocket.OPEN)
      this.stream.write(String.fromCharCode(TEXT_FRAME, text.length) + text, 'latin1');
  }
}

const webSockets = new WeakMap<IncomingMessage, ShortcutSocket>();

/** The WebSocket that `request` became, if it asked for one and Engine.IO has kept that. */
export function openWebSocketOf(request: IncomingMessage): ShortcutSocket | null {
  const webSocket = webSockets.get(request);
  return webSocket?.readyState === WebSocket.OPEN ? webSocket : null;
}

export class ShortcutServer extends WebSocketServer {
  constructor(options: ServerOptions) {
    super({ ...options, WebSocket: ShortcutSocket });
  }

  override handleUpgrade(
    ...[request, stream, head, done]: Parameters<WebSocketServer['handleUpgrade']>
  ): void {
    super.handleUpgrade(request, stream, head, (webSocket) => {
      if (webSocket instanceof ShortcutSocket) webSockets.set(request, Object.assign(webSocket, { stream }));
      done(webSocket, request);
    });
  }
}
