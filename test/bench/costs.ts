// What each route and each command costs the server at ten times the usual size, costliest first.
import { setTimeout as pause } from 'node:timers/promises';
import { createRoom, joinRoom, type RoomClient } from '../../client/connection/index.js';
import { openDatabase } from '../../server/database/open.js';
import { playerIdOf } from '../../server/identity.js';
import { ROUTES } from '../../shared/api/contract.js';
import { commandSchema } from '../../shared/protocol/schemas.js';
import { NO_PROGRESS } from '../../shared/progress/progress.js';
import { DAY_MS, makeDay } from '../../shared/records/day.js';
import { makeEvent, rightOutcomes } from '../events/events.js';
import { evenLog, player, recordsOf, resultOf, store } from '../records/recorded.js';
import { until } from '../support/until.js';
import { inBatches, inTurn, median, rounded } from './figures.js';
import { seed, seededId } from './records-seed.js';
import { OURS, Rig } from './rig.js';

/** Of which 5,000 are the veteran's. */
const SOLVES = 200_000;
const ROOM_RACES = 100;
const ENTRANTS = 400;
const PUZZLES = 20;
const WATCHERS = 400;
const ROUNDS = 3;
const OPERATOR = player('Operator');

/** Prepares one call, and returns the part of it that is measured. */
type Cases = Record<string, () => Promise<() => Promise<unknown>>>;

let uploaded = 0;
export const uploads = (length: number, startedAtMs = Date.now() - DAY_MS) => ({
  solves: Array.from({ length }, () => ({
    id: `solve-${++uploaded}`,
    start: 'AAAAA',
    goal: 'CCCCC',
    startedAtMs: startedAtMs + uploaded,
    log: evenLog('AAAAA', 9000 + ((uploaded * 7919) % 20_000)),
  })),
});

async function routeCases(server, database): Promise<Cases> {
  const { call, ask } = recordsOf(server);
  const [veteran, teacher] = [player('Veteran'), player('Teacher')];
  await seed(database.db, SOLVES, playerIdOf(veteran.token));
  const pupils = Array.from({ length: ENTRANTS }, (_, index) => player(`Pupil ${index}`));
  const seats = pupils.slice(0, 40).map((pupil, index) => ({ ...pupil, timeMs: 90_000 + index }));

  async function classRoom() {
    const { code } = await ask('POST rooms', teacher);
    const row = database.db.selectFrom('rooms').select('record').where('code', '=', code);
    const roomId = JSON.parse((await row.executeTakeFirstOrThrow()).record).id;
    const results = Array.from({ length: ROOM_RACES }, (_, index) => {
      const round = index < 10 ? { matchId: roomId, number: index + 1, rounds: 10 } : null;
      const start = index === 0 ? 'AAAAAAAA' : 'AAAAA';
      return resultOf(seats, { roomId, round, start, hostIds: [playerIdOf(teacher.token)] });
    });
    await store({ database }, ...results);
    return { code, id: roomId, raceId: results[0].race.id };
  }

  async function contest() {
    const puzzles = Array.from({ length: PUZZLES }, () => ({ disks: 3 }));
    const event = await makeEvent(server, { preset: 'contest', tries: null, puzzles });
    for (const [index, pupil] of pupils.entries()) {
      await event.call('PUT entry', pupil);
      const results = puzzles.map(() => resultOf([{ ...pupil, timeMs: 9000 + index }], { mode: 'event' }));
      await store({ database }, ...results);
      const tries = results.map(({ roomId, race }, puzzle) => {
        return {
          room_id: roomId,
          event_code: event.code,
          entrant: index + 1,
          puzzle,
          taken_at_ms: race.startsAtMs,
        };
      });
      await database.db.insertInto('event_tries').values(tries).execute();
    }
    return event;
  }

  const [room, event] = [await classRoom(), await contest()];
  const lesson = await makeEvent(server, { preset: 'lesson' });
  const homework = await makeEvent(server, { tasks: ['four-pegs'] });
  const task = `events/${homework.code}/tasks/four-pegs`;
  const enterHomework = async () => {
    const pupil = player('New');
    await homework.call('PUT entry', pupil);
    return pupil;
  };
  const coder = await enterHomework();
  const outcomes = rightOutcomes(await ask(`POST ${task}`, coder));
  const [at, host] = [`events/${event.code}`, event.teacher];
  const addHost = async () => {
    const other = player('Other');
    await call(`POST ${at}/hosts`, other, { key: (await ask(at, host)).host.key });
    return other;
  };
  const withHistory = async () => {
    const leaver = player('Leaver');
    await call('POST me/solves', leaver, uploads(2500));
    await call('POST me/solves', leaver, uploads(2500));
    return leaver;
  };
  const solve = `solves/${seededId(1)}`;
  let last = ENTRANTS;
  // A route's path, caller and body.
  const requests = {
    'GET /server': () => ['server'],
    'GET /openapi.json': () => ['openapi.json'],
    'GET /rooms': () => ['rooms'],
    'POST /rooms': () => ['rooms', veteran],
    'GET /quick-race': () => ['quick-race'],
    'POST /quick-race': () => ['quick-race', player('New'), { disks: 5 }],
    'GET /races/:id': () => [`races/${room.raceId}`],
    'GET /solves/:id': () => [solve],
    'POST /me/starts': () => ['me/starts', veteran, { id: 'game' }],
    'GET /leaderboards': () => ['leaderboards'],
    'GET /matches/:id': () => [`matches/${room.id}`],
    'GET /matches/:id/results.csv': () => [`matches/${room.id}/results.csv`],
    'GET /me/rooms': () => ['me/rooms', teacher],
    'GET /me/rooms/:id': () => [`me/rooms/${room.id}`, teacher],
    'GET /me/rooms/:id/results.csv': () => [`me/rooms/${room.id}/results.csv`, teacher],
    'GET /rooms/:code/results.csv': () => [`rooms/${room.code}/results.csv`, teacher],
    'DELETE /me/rooms/:id': async () => [`me/rooms/${(await classRoom()).id}`, teacher],
    'GET /me': () => ['me', veteran],
    'GET /me/today': () => ['me/today', veteran],
    'GET /me/story': () => ['me/story', veteran],
    'GET /me/days': () => [
      `me/days?midnights=${Array.from({ length: 372 }, (_, day) => 17e11 + day * 864e5).join('-')}`,
      veteran,
    ],
    'GET /me/history': () => ['me/history', veteran],
    'GET /me/races/:id': () => [`me/races/${seededId(0)}`, veteran],
    'GET /me/pace': () => ['me/pace?disks=5', veteran],
    'GET /me/export.json': () => ['me/export.json', veteran],
    'GET /me/export.csv': () => ['me/export.csv', veteran],
    'POST /me/solves': () => ['me/solves', veteran, uploads(500)],
    'DELETE /me/listing': () => ['me/listing', veteran],
    'PUT /me/listing': () => ['me/listing', veteran],
    'POST /reports': () => ['reports', player('New'), { name: veteran.name }],
    'POST /admin/pass': () => ['admin/pass', OPERATOR],
    'GET /admin/servers': () => ['admin/servers', OPERATOR],
    'GET /admin/overview': () => ['admin/overview', OPERATOR],
    'PUT /admin/name': () => ['admin/name', OPERATOR, { name: 'Rude', hidden: true }],
    'PUT /admin/closures/:code': () => [`admin/closures/${lesson.code}`, OPERATOR, { closed: false }],
    'PUT /admin/bars/:id': () => [`admin/bars/${playerIdOf(veteran.token)}`, OPERATOR, { barred: false }],
    'DELETE /me': async () => ['me', await withHistory()],
    'POST /me/device-link': () => ['me/device-link', veteran],
    'POST /device-link': async () => ['device-link', undefined, await ask('POST me/device-link', veteran)],
    'PUT /me/recovery-link': () => ['me/recovery-link', veteran],
    'DELETE /me/recovery-link': () => ['me/recovery-link', veteran],
    'POST /recovery-link': async () => [
      'recovery-link',
      undefined,
      await ask('PUT me/recovery-link', veteran),
    ],
    'GET /me/merge': () => ['me/merge', player('New')],
    'POST /me/merge': async () => ['me/merge', await withHistory(), { into: player('Owner') }],
    'GET /me/progress': () => ['me/progress', veteran],
    'POST /me/progress': () => ['me/progress', veteran, { progress: { ...NO_PROGRESS, rung: 1 } }],
    'PUT /identity/cookie': () => ['identity/cookie', veteran],
    'POST /identity/restore': () => ['identity/restore', veteran],
    'GET /leaderboards/:name': () => ['leaderboards/5', veteran],
    'GET /watch/solves': () => ['watch/solves'],
    'GET /daily': () => ['daily', veteran],
    'GET /daily/:day': () => [`daily/${makeDay(Date.now() - DAY_MS)}`],
    'GET /me/daily/:day': () => [`me/daily/${makeDay(Date.now() - DAY_MS)}`, veteran],
    'GET /me/mistakes': () => ['me/mistakes', veteran],
    'GET /me/typical-solve': () => ['me/typical-solve', veteran],
    'POST /daily': () => ['daily', player('New')],
    'POST /events': () => {
      const puzzles = Array.from({ length: PUZZLES }, () => ({ disks: 7, puzzle: 'picture' }));
      return ['events', teacher, { title: 'Pictures', puzzles }];
    },
    'GET /me/events': () => ['me/events', host],
    'GET /events/:code': () => [at, pupils[0]],
    'GET /events/:code/standings': () => [`${at}/standings`],
    'GET /events/:code/grid': () => [`${at}/grid`, host],
    'GET /events/:code/results.csv': () => [`${at}/results.csv`, host],
    'GET /events/:code/entrants/:number': () => [`${at}/entrants/1`, host],
    'PUT /events/:code/entry': () => [`${at}/entry`, player('New')],
    'POST /events/:code/attempts': () => [`${at}/attempts`, player('New'), { puzzle: 0 }],
    'POST /events/:code/predictions': async () => {
      const pupil = player('New');
      await lesson.call('PUT entry', pupil);
      return [`events/${lesson.code}/predictions`, pupil, { puzzle: 0, moves: 3 }];
    },
    'POST /events/:code/tasks/:task': async () => [task, await enterHomework()],
    'POST /events/:code/tasks/:task/runs': () => [
      `${task}/runs`,
      coder,
      { language: 'python', source: '#'.repeat(20_000), outcomes },
    ],
    'GET /events/:code/entrants/:number/tasks/:task': () => [
      `events/${homework.code}/entrants/1/tasks/four-pegs`,
      homework.teacher,
    ],
    'POST /events/:code/settings': () => [`${at}/settings`, host, { title: 'Cup' }],
    'PUT /events/:code/entrants/:number/name': () => [`${at}/entrants/1/name`, host, { name: 'Ada' }],
    'POST /events/:code/entrants/:number/merge': () => [
      `${at}/entrants/${last--}/merge`,
      host,
      { into: last-- },
    ],
    'DELETE /events/:code/entrants/:number': () => [`${at}/entrants/${last--}`, host],
    'POST /events/:code/hosts': async () => [`${at}/hosts`, player('New'), (await ask(at, host)).host],
    'DELETE /events/:code/hosts/me': async () => [`${at}/hosts/me`, await addHost()],
    'DELETE /events/:code/hosts/others': () => [`${at}/hosts/others`, host],
    'POST /events/:code/final': () => [`${at}/final`, host],
    'DELETE /events/:code': async () => {
      const { code, teacher } = await contest();
      return [`events/${code}`, teacher];
    },
  };
  const measured = (route: string) => async () => {
    const [path, by, body] = await requests[route]();
    return async () => {
      const { status, text } = await call(`${route.split(' ')[0]} ${path}`, by, body);
      if (status >= 300) throw new Error(`${route}: ${text}`);
    };
  };
  return Object.fromEntries(Object.keys(requests).map((route) => [route, measured(route)]));
}

/** In a room of 40 with a crowd of watchers. */
async function commandCases({ url }, clients: RoomClient[]): Promise<Cases> {
  const kept = async (joining: Promise<RoomClient>) => clients[clients.push(await joining) - 1];
  const host = await kept(createRoom(url, { seats: 40, disks: 8, botPace: null, watch: true }));
  const enter = (watch = false) => kept(joinRoom(url, host.code, { watch }));
  const pupils = await inBatches(39, () => enter());
  await inBatches(WATCHERS, () => enter(true));
  const [pupil] = pupils;
  const inLobby = async () => ['countdown', 'racing'].includes(host.state.phase) && host.end();
  const racing = async (client: RoomClient, starter = client) => {
    if (!['countdown', 'racing'].includes(starter.state.phase)) await starter.start();
    await until(client, ({ phase }) => phase === 'racing');
    return client;
  };
  const after = (prepare: () => Promise<unknown>, work: (prepared) => Promise<unknown>) => async () => {
    const prepared = await prepare();
    return () => work(prepared);
  };
  let count = 0;
  return {
    join: after(inLobby, () => enter(true)),
    resync: after(inLobby, () => pupil.replica.command({ type: 'resync' })),
    ready: after(inLobby, () => pupil.setReady(count++ % 2 === 0)),
    react: after(inLobby, () => pupils[count++].react('wow')),
    wait: after(inLobby, () => pupil.askToWait()),
    rename: after(inLobby, () => pupil.rename(`Ada ${count++}`)),
    setPace: after(inLobby, () => host.setPace(pupil.state.you, 1 + count++ / 10)),
    configure: after(inLobby, () => host.configure({ disks: 7 + (count++ % 2) })),
    stand: after(
      () => pupil.sit(),
      () => pupil.stand(),
    ),
    sit: after(
      () => pupil.stand(),
      () => pupil.sit(),
    ),
    remove: after(enter, ({ state }) => host.remove(state.you)),
    leave: after(enter, (leaver) => leaver.leave()),
    start: after(inLobby, () => host.start()),
    giveUp: after(
      () => racing(pupils.pop()!, host),
      (racer) => racer.giveUp(),
    ),
    end: after(
      () => racing(pupil, host),
      () => host.end(),
    ),
  };
}

/** Every route and command that the server has, so that a new one cannot be left out. */
function listAll() {
  return [
    ...ROUTES.flatMap(([name]) => (name.includes(' /api/') ? name.replace('/api', '') : [])),
    ...commandSchema.def.options.flatMap(({ shape }) => [...shape.type._zod.values]),
  ];
}

async function measure(server, cases: Cases, settleMs: number) {
  const rows = [];
  for (const [call, prepare] of Object.entries(cases)) {
    const rounds = await inTurn(ROUNDS, async () => {
      const work = await prepare();
      await pause(settleMs);
      const before = await server.usage();
      await work();
      await pause(settleMs);
      return ((await server.usage()).cpuUs - before.cpuUs) / 1000;
    });
    rows.push({ call, medianCpuMs: rounded(median(rounds)), worstCpuMs: rounded(Math.max(...rounds)) });
  }
  return rows;
}

const FLAGS = ['--max-per-address=0', `--admin-token=${OPERATOR.token}`, '--log-level=error'];

async function measureRoutes(rig: Rig) {
  const server = await rig.server(OURS, FLAGS);
  const database = await openDatabase({ data: rig.folder }, 'command');
  try {
    return await measure(server, await routeCases(server, database), 0);
  } finally {
    await database.db.destroy();
  }
}

async function measureCommands(rig: Rig) {
  const server = await rig.server(OURS, FLAGS);
  const clients: RoomClient[] = [];
  try {
    // Watchers are told of a command a little later, and that is most of what it costs.
    return await measure(server, await commandCases(server, clients), 300);
  } finally {
    for (const client of clients) client.close();
  }
}

export async function benchCosts() {
  // On two servers, or the commands would be charged for the sweep's work on the routes' large histories.
  const rows = [...(await Rig.use(measureRoutes)), ...(await Rig.use(measureCommands))];
  const missed = listAll().filter((name) => !rows.some(({ call }) => call === name));
  if (missed.length > 0) {
    console.error(`This benchmark has yet to call ${missed.join(', ')}.`);
    process.exitCode = 1;
  }
  return rows.sort((one, other) => other.medianCpuMs - one.medianCpuMs);
}
