import { ServerResponse, STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { Refusal } from '../shared/protocol/refusals.js';
import { parseRoomCode } from '../shared/protocol/room-code.js';
import type { HttpRefusal } from './guards/refusals.js';

/** A request for a room's socket: a poll, or a WebSocket that is not yet accepted. */
export interface SocketRequest {
  request: IncomingMessage;
  reply: ServerResponse | Socket;
  head?: Buffer;
}

/** The room's code, or '', and the session that a request goes on with, if any. */
export function parseQuery({ url = '' }: IncomingMessage): { code: string; session: string | undefined } {
  const query = URL.parse(url, 'http://host')?.searchParams;
  const [session, ...repeats] = query?.getAll('sid') ?? [];
  // Socket.IO would go by the last, and so could be made to open a session that was never counted.
  if (repeats.length > 0) throw new Refusal('malformed');
  return { code: parseRoomCode(query?.get('room') ?? '') ?? '', session };
}

/** A browser cannot read why a WebSocket failed. The client's next try is a poll, whose answer it can. */
export function sendRefusal({ reply }: SocketRequest, { status, headers, refusal }: HttpRefusal): void {
  const body = JSON.stringify(refusal);
  if (!(reply instanceof ServerResponse)) {
    const lines = Object.entries({ ...headers, connection: 'close' }).map((header) => header.join(': '));
    const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status] ?? ''}`, ...lines].join('\r\n');
    reply.end(`${head}\r\n\r\n${body}`, () => reply.destroy());
  } else if (reply.headersSent) {
    reply.destroy();
  } else {
    reply.writeHead(status, { ...headers, 'content-type': 'application/json' }).end(body);
  }
}
