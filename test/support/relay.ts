import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A TCP relay to `url` that stands in for a bad network. */
export async function relay(url: string, { webSockets = 'pass' as 'pass' | 'reset' | 'swallow' } = {}) {
  const pairs: [client: Socket, server: Socket][] = [];
  const traffic = { isDown: false, carried: [] as ('websocket' | 'polling')[] };
  const listener = createServer((client) => {
    client.on('error', () => client.destroy());
    client.once('data', (head) => {
      const kind = /upgrade: websocket/i.test(String(head)) ? 'websocket' : 'polling';
      const fate = traffic.isDown ? 'reset' : kind === 'websocket' ? webSockets : 'pass';
      const server = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => client.destroy());
      pairs.push([client, server]);
      if (fate === 'reset') client.destroy();
      if (fate !== 'pass') return;
      traffic.carried.push(kind);
      server.write(head);
      client.pipe(server).pipe(client);
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => {
    listener.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    /** While it `isDown`, new connections are reset. */
    traffic,
    /** The connections that are open now stop carrying anything, and neither end is told. */
    goDead: () => pairs.flat().forEach((socket) => socket.unpipe().pause()),
    /** Their clients stop reading, and can still write. */
    stopReading: () => pairs.forEach(([, server]) => server.unpipe().pause()),
  };
}
