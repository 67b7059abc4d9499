// Socket.IO's `wsEngine`: the usual `ws` server, whose sockets also offer a room a short way in and out.
// Nearly all traffic is moves, and the layers of Engine.IO and Socket.IO were a quarter of their cost.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocket, WebSocketServer, type ServerOptions } from 'ws';

/** RFC 6455: a whole text frame of up to 125 bytes is this byte, its length, and the text. */
const TEXT_FRAME = 0x81;
const FITS_SHORT_FRAME = /^[ -~]{0,125}$/;

/** Engine.IO's packet type for a message, then Socket.IO's for an event. */
const EVENT_PREFIX = '42';

function shortFrame(text: string): string | null {
  return FITS_SHORT_FRAME.test(text) ? String.fromCharCode(TEXT_FRAME, text.length) + text : null;
}

/** A crowd is sent the same event, one after another. */
let last: { json: string; frame: string | null } = { json: '', frame: null };

export class ShortcutSocket extends WebSocket {
  /** Is offered each text message first, and returns whether it took it. */
  shortcut: ((text: string) => boolean) | null = null;
  stream!: Duplex;

  override emit(event: string | symbol, ...values: unknown[]): boolean {
    const isText = event === 'message' && values[1] === false;
    return (isText && this.shortcut?.((values[0] as Buffer).toString())) || super.emit(event, ...values);
  }

  /** A short event takes one write, where `send` would make two and have them joined. */
  sendEvent(json: string): void {
    if (json !== last.json) last = { json, frame: shortFrame(EVENT_PREFIX + json) };
    if (last.frame === null) this.send(EVENT_PREFIX + json);
    else if (this.readyState === WebSocket.OPEN) this.stream.write(last.frame, 'latin1');
  }
}

const webSockets = new WeakMap<IncomingMessage, ShortcutSocket>();

/** The WebSocket that `request` became, if it asked for one. */
export function webSocketOf(request: IncomingMessage): ShortcutSocket | undefined {
  return webSockets.get(request);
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
