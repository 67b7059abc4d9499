import { ServerResponse, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { HttpRefusal } from '../http/refusals.js';

/** A request for a room's socket: a poll, or a WebSocket that is not yet accepted. */
export interface Knock {
  request: IncomingMessage;
  reply: ServerResponse | Socket;
  head?: Buffer;
}

/** A browser cannot read why a WebSocket failed. The client's next try is a poll, whose answer it can. */
export function turnAway({ reply }: Knock, { status, refusal }: HttpRefusal): void {
  const body = JSON.stringify(refusal);
  if (!(reply instanceof ServerResponse)) {
    const head = `HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}\r\nconnection: close\r\n\r\n`;
    reply.end(head + body, () => reply.destroy());
  } else if (reply.headersSent) {
    reply.destroy();
  } else {
    reply.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' }).end(body);
  }
}
