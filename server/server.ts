import type { AddressInfo, Socket } from 'node:net';
import { destination, pino } from 'pino';
import { addressesOf, type Addresses } from './addresses.js';
import { Copies } from './cluster/copies.js';
import { Forwarder } from './cluster/forwarder.js';
import { Notices } from './cluster/notices.js';
import { readAdminPass } from './guards/admin-pass.js';
import { Budget } from './guards/budget.js';
import { Callers } from './guards/callers.js';
import { Load } from './guards/load.js';
import { Quotas } from './guards/quotas.js';
import { RoomSpace } from './guards/room-space.js';
import { createApp } from './http/app.js';
import { listen } from './http/listen.js';
import { Metrics } from './metrics.js';
import { Gateway } from './transport/gateway.js';
import { Sockets } from './transport/sockets.js';
import { Rooms } from './rooms/rooms.js';
import type { Services } from './services.js';
import type { ServerSettings } from './settings.js';
import { Dailies } from './daily/dailies.js';
import { openDatabase } from './database/open.js';
import { Directory } from './store/directory.js';
import { Standings } from './events/standings.js';
import { Holders } from './store/holders.js';
import { Lease } from './store/lease.js';
import { SqlRoomStore } from './store/room-store.js';
import { sweep, SWEEP_MS } from './sweep.js';
import { systemClock, systemRandom } from './system.js';

export interface RunningServer extends Addresses {
  services: Services;
  /** Saves every room and frees it for the next process. Resolves with whether the save worked. */
  stop(): Promise<boolean>;
}

const SOCKET_PATH = '/socket.io/';

/** Puts the parts together and listens. */
export async function startServer(settings: ServerSettings): Promise<RunningServer> {
  const http = await listen(settings);
  const addresses = await addressesOf(http.address() as AddressInfo);
  const database = await openDatabase(settings, 'server').catch((error: unknown) => {
    http.close().closeAllConnections();
    throw error;
  });
  // A log that cannot be written, as on a full disk, must not end the game.
  const log = pino(
    { level: settings.logLevel },
    destination(process.stderr.fd).on('error', () => undefined),
  );
  const lease = new Lease(database, log);
  const roomStore = new SqlRoomStore(database, lease);
  const rooms = new Rooms(roomStore, systemClock, systemRandom, log);
  const load: Load = new Load(() => services.metrics.moves);
  const holders = new Holders(database, lease);
  const peerUrl = settings.peerUrl ?? addresses.network[0] ?? addresses.local;
  const services: Services = {
    settings,
    log,
    database,
    lease,
    roomStore,
    rooms,
    load,
    directory: new Directory(database, roomStore),
    dailies: new Dailies(database, roomStore),
    standings: new Standings(database.db),
    notices: new Notices(rooms, holders),
    copies: new Copies(database, rooms, holders, () => ({
      url: peerUrl,
      status: {
        saving: rooms.services.writer.healthy && lease.healthy,
        rooms: rooms.size,
        connections: sockets.count,
      },
    })),
    forwarder: new Forwarder(),
    callers: new Callers(settings, lease.secret, log),
    budget: new Budget(settings.maxPerAddress),
    quotas: new Quotas(settings.maxPerAddress),
    adminPass: settings.adminToken ? await readAdminPass(database.db, settings.adminToken) : null,
    roomSpace: new RoomSpace(settings, rooms, roomStore, log),
    networkUrls: addresses.network,
    metrics: new Metrics({
      rooms: () => rooms.size,
      connections: () => sockets.count,
      eventLoopDelayMs: () => load.delayMs,
      saveLagMs: () => rooms.services.writer.lagMs(),
    }),
  };
  const sockets: Sockets = new Sockets(services);
  const gateway = new Gateway(services, sockets);
  const app = createApp(services);
  await lease.begin(peerUrl, () => rooms.checkOwnership());
  await services.copies.loadRestrictions();

  http.removeAllListeners('request').on('request', (request, reply) => {
    if (request.url?.startsWith(SOCKET_PATH)) gateway.answer({ request, reply });
    else void app(request, reply);
  });
  http.on('upgrade', (request, socket: Socket, head) => {
    socket.on('error', () => socket.destroy());
    if (request.url?.startsWith(SOCKET_PATH)) gateway.answer({ request, reply: socket, head });
    else socket.destroy();
  });
  const sweeper = setInterval(() => void sweep(services), SWEEP_MS);

  async function stop(): Promise<boolean> {
    clearInterval(sweeper);
    load.stop();
    http.close();
    await rooms.stop();
    await lease.end().catch((error: unknown) => log.error({ err: error }, 'cannot free the rooms'));
    gateway.close();
    http.closeAllConnections();
    for (const db of new Set([database.db, database.urgentDb])) await db.destroy();
    const saved = rooms.services.writer.healthy;
    if (saved) log.info({}, 'stopped');
    else log.error({}, 'stopped before everything was saved');
    return saved;
  }

  return { ...addresses, services, stop };
}
