import { expect, onTestFinished, test } from 'vitest';
import { newToken } from '../../client/connection/index.js';
import { openSocketLink } from '../../client/connection/socket-link.js';
import { PING_INTERVAL_MS, PING_TIMEOUT_MS } from '../../shared/protocol/limits.js';
import { PROTOCOL_VERSION } from '../../shared/protocol/messages.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { relay } from '../support/relay.js';
import { serve } from '../support/server.js';
import { stockClient } from '../support/stock-client.js';

test.each(['reset', 'swallow'] as const)('a network that will %s WebSockets can play', async (webSockets) => {
  const ada = await host((await relay((await serve()).url, { webSockets })).url);
  await ada.start();
  await racing(ada);
  playBest(ada);
  expect((await final(ada))[0].seats[0]).toMatchObject({ moves: 7, place: 1 });
});

test.each([1, 2, 3])('after an outage of %i tries, a client comes back by WebSocket', async (tries) => {
  const { url } = await serve();
  const { code } = await host(url);
  const network = await relay(url);
  network.traffic.isDown = true;
  await new Promise((snapshot, closed) => {
    const link = openSocketLink(network.url, code, {
      handshake: () => ({ protocol: PROTOCOL_VERSION, token: newToken() }),
      messages: { snapshot, updates() {} },
      dropped: () => (network.traffic.isDown = --tries > 0),
      closed,
    });
    onTestFinished(() => link.close());
  });
  expect(network.traffic.carried).toEqual(['websocket']);
});

test('a dead link is noticed at both ends, and its late timeout spares the connection that replaced it', async () => {
  const { url } = await serve();
  const network = await relay(url);
  const ada = await host(url, { seats: 3 });
  const lin = await join(network.url, ada.code, { name: 'Lin' });
  const gone = await stockClient(network.url, ada.code);
  await ada.start();
  await racing(ada, lin);
  const noticed = gone.next('disconnect');
  network.goDead();
  playBest(lin, 3);
  // A reload, while the old socket still looks alive.
  expect((await join(url, ada.code, { token: lin.token })).seat).toBe(1);

  await until(ada, ({ seats }) => seats[1].moves === 3);
  await noticed;
  const { seats } = await until(ada, (state) => !state.seats[2].present);
  expect(seats[1].present).toBe(true);
  expect(lin.state.status).toBe('online');
  const opening = await (await fetch(`${url}/socket.io/?EIO=4&transport=polling&room=${ada.code}`)).text();
  expect(JSON.parse(opening.slice(1))).toMatchObject({
    pingInterval: PING_INTERVAL_MS,
    pingTimeout: PING_TIMEOUT_MS,
  });
});

test('a watcher who stops reading is cut off, however alive they seem', async () => {
  const { url, services } = await serve();
  const network = await relay(url);
  const ada = await host(url);
  const { socket } = await stockClient(network.url, ada.code, { watch: true });
  await until(ada, ({ watchers }) => watchers === 1);
  network.stopReading();

  // Megabytes have to fill the system's own buffers first, far more than a real room says in a test's time.
  const room = services.rooms.get(ada.code)!;
  const talk = setInterval(() => {
    socket.io.engine._sendPacket('pong');
    room.emit({ type: 'left', personId: 'x'.repeat(50_000) });
  }, 10);
  await until(ada, ({ watchers }) => watchers === 0).finally(() => clearInterval(talk));
  expect(await services.metrics.registry.metrics()).toContain('hanoi_refusals_total{code="too_large"} 1');
  expect(ada.state.status).toBe('online');
});
