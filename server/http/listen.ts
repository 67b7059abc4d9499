import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { CodedError } from '../../shared/coded-error.js';
import { HANDSHAKE_MS } from '../../shared/protocol/limits.js';
import type { ServerSettings } from '../settings.js';

/** The port comes first, as a port in use is the likeliest mistake. Until the rest is up, it answers 503. */
export async function listen({ port, host, maxConnections }: ServerSettings): Promise<Server> {
  const timeouts = {
    headersTimeout: HANDSHAKE_MS,
    requestTimeout: HANDSHAKE_MS,
    connectionsCheckingInterval: HANDSHAKE_MS / 2,
  };
  const http = createServer(timeouts, (_, response) => response.writeHead(503).end());
  // Pages and polls need connections of their own, beside the sockets.
  http.maxConnections = 3 * maxConnections + 1000;
  try {
    await once(http.listen({ port, host: host === true ? undefined : host, backlog: 4096 }), 'listening');
    return http;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE')
      throw new CodedError('port_in_use', `Port ${port} is in use. Choose another with --port.`);
    throw new CodedError('bad_setting', `Cannot listen with this --host and --port: ${message}.`);
  }
}
