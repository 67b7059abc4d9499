import { defineConfig } from 'vitest/config';

/** These need no browser, database or port, so `npm run check` can run them on any machine in seconds. */
const QUICK = ['{shared,server,client}/**/*.test.ts', 'test/rules/**/*.test.ts'];

/** These replace a module, so they cannot share their modules with other files. */
const ISOLATED = ['test/sockets/without-shortcut.test.ts'];

/** Projects start in the order of their names, and small files last, so a run would otherwise end by waiting for these. */
const LONG = ['test/sockets/endurance.test.ts', 'test/restarts/kill.test.ts'];

export default defineConfig({
  test: {
    reporters: ['default', './test/support/left-out-reporter.ts'],
    // These only end a hang. A busy machine makes a test ten times as slow.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // More than the cores of a small machine, as most tests are waiting for a race to run.
    maxWorkers: 4,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
    projects: [
      { extends: true, test: { name: 'quick', include: QUICK } },
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      { extends: true, test: { name: 'long', include: LONG } },
      {
        extends: true,
        test: {
          name: 'system',
          include: ['test/**/*.test.ts'],
          exclude: [...QUICK, ...ISOLATED, ...LONG, '**/node_modules/**'],
          // Importing the server takes longer than many a file's tests.
          isolate: false,
          globalSetup: ['test/support/chromium-setup.ts', 'test/support/daemons-setup.ts'],
        },
      },
    ],
  },
});
