import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,server,client,test}/**/*.test.ts'],
    globalSetup: ['test/support/chromium-setup.ts', 'test/support/daemons-setup.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
  },
});
