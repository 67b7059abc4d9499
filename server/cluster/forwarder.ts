import { createProxyServer } from 'httpxy';
import { ServerResponse } from 'node:http';
import { PING_INTERVAL_MS, PING_TIMEOUT_MS } from '../../shared/protocol/limits.js';
import { PEER_CLIENT_HEADER, PEER_SECRET_HEADER } from '../guards/callers.js';
import type { Owner } from '../rooms/record.js';
import type { SocketRequest } from '../socket-request.js';

const UPGRADE_TIMEOUT_MS = 3000;
const SILENCE_MS = PING_INTERVAL_MS + PING_TIMEOUT_MS;

/** Passes connections on to the processes that hold their rooms. */
export class Forwarder {
  private readonly proxy = createProxyServer({
    upgradeTimeout: UPGRADE_TIMEOUT_MS,
    proxyTimeout: SILENCE_MS,
  });
  /** The connections that are passing through, each with what to do if its owner cannot be reached. */
  private readonly passing = new Map<unknown, SocketRequest & { unreachable(): void }>();

  constructor() {
    this.proxy.on('proxyReqWs', (outgoing, _, socket) => {
      // Answered here, before the library hangs up: a balancer would take that for a fault of this process.
      outgoing.once('error', () => this.passing.get(socket)?.unreachable());
      outgoing.once('upgrade', (__, toOwner) => {
        socket.setTimeout(SILENCE_MS, () => socket.destroy()).once('close', () => toOwner.destroy());
      });
    });
  }

  /** `address` is the client's true one, which the owner takes on trust because of the secret. */
  forward(incoming: SocketRequest, owner: Owner, address: string, unreachable: () => void): void {
    const { request, reply, head } = incoming;
    this.passing.set(reply, { ...incoming, unreachable });
    reply.once('close', () => this.passing.delete(reply));
    const options = {
      target: owner.url,
      headers: { [PEER_SECRET_HEADER]: owner.secret, [PEER_CLIENT_HEADER]: address },
    };
    if (reply instanceof ServerResponse) this.proxy.web(request, reply, options).catch(unreachable);
    else this.proxy.ws(request, reply, options, head).catch(() => reply.end());
  }

  /** Their clients come back through another process. */
  close(): void {
    for (const { reply } of this.passing.values()) reply.destroy();
  }
}
