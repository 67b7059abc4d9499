import { inject, onTestFinished } from 'vitest';
import { need } from './need.js';
import { startPostgres } from './postgres.js';
import { scratchFolder } from './server.js';

/** A PostgreSQL of this test's own. */
export async function postgres() {
  const server = await startPostgres(need('PostgreSQL', inject('postgresFolder')));
  onTestFinished(server.remove);
  return server;
}

/** For `describe.each`. `create` makes an empty one, as `settings` for `serve` and `flags` for a command. */
export const DATABASES = [
  {
    name: 'SQLite',
    create: async () => {
      const data = scratchFolder();
      return { settings: { data }, flags: ['--data', data] };
    },
  },
  {
    name: 'PostgreSQL',
    create: async () => {
      const { url } = await postgres();
      return { settings: { databaseUrl: url }, flags: ['--database-url', url] };
    },
  },
];
