import { createProxyServer } from 'httpxy';
import { ServerResponse, type IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { PEER_CLIENT_HEADER, PEER_SECRET_HEADER } from '../guards/callers.js';
import type { Owner } from '../rooms/record.js';

const CONNECT_TIMEOUT_MS = 3000;

/** A request for a room's socket: a poll, or a WebSocket that is not yet accepted. */
export interface Knock {
  request: IncomingMessage;
  reply: ServerResponse | Socket;
  head?: Buffer;
}

const proxy = createProxyServer({ upgradeTimeout: CONNECT_TIMEOUT_MS });

/** Passes a knock to the process that holds its room, with the client's true address. */
export function forward({ request, reply, head }: Knock, owner: Owner, address: string): Promise<void> {
  const options = {
    target: owner.url,
    headers: { [PEER_SECRET_HEADER]: owner.secret, [PEER_CLIENT_HEADER]: address },
  };
  return reply instanceof ServerResponse
    ? proxy.web(request, reply, options)
    : proxy.ws(request, reply, options, head);
}
