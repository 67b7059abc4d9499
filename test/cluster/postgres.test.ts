// PostgreSQL as it is really run: behind a pooler, with TLS, in another encoding, and out of connections.
import { execFileSync } from 'node:child_process';
import { appendFileSync, chmodSync, cpSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { openDatabase } from '../../server/database/open.js';
import { postgres } from '../support/databases.js';
import { need } from '../support/need.js';
import { pgbouncer } from '../support/pgbouncer.js';
import { final, host, join, playBest, racing } from '../support/players.js';
import { UNPRIVILEGED } from '../support/postgres.js';
import { relay } from '../support/relay.js';
import { spawnServer } from '../support/server.js';

const serveOn = (url: string, env = {}) => spawnServer(['--database-url', url], { env });
const health = async ({ url }) => (await fetch(`${url}/healthz`)).json();

/** An operator's own connection, as a function from a query to its rows. */
async function connect(url: string) {
  const client = new pg.Client(url).on('error', () => 'the database goes when the test ends');
  await client.connect();
  onTestFinished(() => client.end());
  return async (query: string) => (await client.query(query)).rows;
}

/** Łukasz wins a race that is made at one address, and played and read back at the other. */
async function expectToStoreARace(url: string, otherUrl = url) {
  const { code, token } = await host(url, { name: 'Łukasz', disks: 1 });
  const player = await join(otherUrl, code, { token });
  await player.start();
  await racing(player);
  playBest(player);
  const [{ raceId }] = await final(player);
  const { seats } = await (await fetch(`${otherUrl}/api/races/${raceId}`)).json();
  expect(seats).toMatchObject([{ name: 'Łukasz', place: 1 }]);
}

test.each(['session', 'transaction'] as const)(
  'behind PgBouncer in %s mode, copies start together, store a race and leave nothing set or locked',
  async (mode) => {
    const database = await postgres();
    const url = await pgbouncer(database.url, mode);
    const copies = await Promise.all([1, 2, 3].map(() => serveOn(url)));
    await expectToStoreARace(copies[0].url, copies[1].url);
    const ask = await connect(url);
    expect(await ask("select * from pg_locks where locktype = 'advisory'")).toEqual([]);
    expect(await ask('show idle_in_transaction_session_timeout')).toEqual([
      { idle_in_transaction_session_timeout: '0' },
    ]);
  },
);

test('behind PgBouncer too, a transaction that stalls gives up its locks', async () => {
  const { url } = await postgres();
  const { db } = await openDatabase(
    { data: '', databaseUrl: await pgbouncer(url, 'transaction') },
    'command',
  );
  const ask = await connect(url);
  const stalled = db.transaction().execute(async (db) => {
    await sql`lock table rooms`.execute(db);
    expect(await ask('select * from rooms')).toEqual([]);
  });
  await expect(stalled).rejects.toThrow(/conn|idle-in-transaction/i);
  await db.destroy();
});

test('sslmode and sslrootcert mean what they mean to psql, in the address or in variables', async () => {
  const openssl = need('OpenSSL', inject('openssl'));
  const database = await postgres();
  const data = joinPath(database.folder, 'data');
  for (const name of ['server', 'stranger']) {
    const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
    execFileSync(openssl, request.split(' '), { ...UNPRIVILEGED, cwd: data, stdio: 'ignore' });
  }
  chmodSync(joinPath(data, 'server.key'), 0o600);
  onTestFinished(() => void vi.unstubAllEnvs());
  const opens = (url: string, env: Record<string, string>) => {
    vi.unstubAllEnvs();
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    return openDatabase({ data: '', databaseUrl: url }, 'command').then(
      ({ db }) => db.destroy().then(() => true),
      () => false,
    );
  };
  const psqlOpens = (url: string, env: object) =>
    database.runWith(env, 'psql', '--no-psqlrc', '--command=select 1', url).then(Boolean, () => false);
  const [right, wrong, missing] = ['server', 'stranger', 'missing'].map((name) => `${data}/${name}.crt`);
  const home = joinPath(database.folder, 'home');
  cpSync(wrong, joinPath(home, '.postgresql/root.crt'));
  const named = database.url.replace('127.0.0.1', 'localhost');
  const cases = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'].flatMap((mode) => [
    ...['', right, wrong, missing].flatMap((root) => [
      [`${named}?sslmode=${mode}&sslrootcert=${root}`, {}],
      [named, { PGSSLMODE: mode, PGSSLROOTCERT: root }],
    ]),
    [`${database.url}?sslmode=${mode}`, { PGSSLROOTCERT: right }],
    [`${named}?sslrootcert=${right}`, { PGSSLMODE: mode, PGSSLROOTCERT: wrong }],
    [named, { PGSSLMODE: mode, HOME: home }],
  ]);
  cases.push([named, {}], [named, { PGSSLROOTCERT: wrong }], [`${named}?sslmode=requier`, {}]);
  const expectLikePsql = async () => {
    for (const [url, settings] of cases) {
      const env = { HOME: database.folder, ...settings };
      expect(await opens(url, env), `${url} ${JSON.stringify(env)}`).toBe(await psqlOpens(url, env));
    }
    vi.unstubAllEnvs();
  };

  await expectLikePsql();
  appendFileSync(joinPath(data, 'postgresql.conf'), 'ssl = on\n');
  writeFileSync(joinPath(data, 'pg_hba.conf'), 'hostssl all all 127.0.0.1/32 trust\n');
  await database.stop();
  await database.start();
  await expectLikePsql();

  const server = await serveOn(`${database.url}?sslmode=require`);
  expect(await health(server)).toEqual({ status: 'ok', saving: true });
  expect(server.output.stderr).not.toContain('WARNING');
  await expect(serveOn(database.url, { PGSSLMODE: 'verify-full' })).rejects.toThrow(/self.signed/);
  await expect(serveOn(`${database.url}?sslrootcert=system`)).rejects.toThrow(/self.signed/);
});

test('a database that cannot hold every name is refused untouched, and one that can is used', async () => {
  const { url } = await postgres();
  const ask = await connect(url);
  const create = async (encoding: string) => {
    await ask(`create database ${encoding} encoding '${encoding}' template template0`);
    return url.replace(/\w+$/, encoding);
  };
  const latin = await create('latin1');
  await expect(serveOn(latin)).rejects.toThrow(/^error: .*LATIN1.*UTF8.*\n$/);
  expect(await (await connect(latin))("select * from pg_tables where schemaname = 'public'")).toEqual([]);
  await expectToStoreARace((await serveOn(await create('sql_ascii'))).url);
});

test('the lease outlasts a refusal of new connections, and says so when it cannot be renewed', async () => {
  const { url } = await postgres();
  const operator = await connect(url);
  await operator('create database game');
  const gameUrl = url.replace(/\w+$/, 'game');
  const [server, ask] = [await serveOn(gameUrl), await connect(gameUrl)];
  const expiry = async () => Number((await ask('select expires_at_ms from servers'))[0].expires_at_ms);
  await operator('alter database game allow_connections false');
  const laterMs = (await expiry()) + 7000;
  await expect.poll(expiry, { interval: 200 }).toBeGreaterThan(laterMs);

  await ask(`select pg_terminate_backend(pid) from pg_stat_activity
    where datname = 'game' and pid <> pg_backend_pid()`);
  await expect.poll(() => health(server)).toEqual({ status: 'ok', saving: false });
  await operator('alter database game allow_connections true');
  await expect.poll(() => health(server)).toEqual({ status: 'ok', saving: true });
  await expect
    .poll(() => server.output.stderr.match(/cannot renew the lease|the lease is renewed again/g))
    .toEqual(['cannot renew the lease', 'the lease is renewed again']);
});

test('a lease whose connection goes silent gets a new one', async () => {
  const { url } = await postgres();
  const network = await relay(url);
  const server = await serveOn(url.replace(new URL(url).port, new URL(network.url).port));
  network.goDead();
  await expect
    .poll(() => server.output.stderr)
    .toMatch(/cannot renew the lease.*the lease is renewed again/s);
  expect(await health(server)).toEqual({ status: 'ok', saving: true });
});
