import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import config from '../../vitest.config.js';
import { CLEAN_ENV, scratchFolder } from './server.js';

/** Runs the tests of backups, on SQLite and PostgreSQL, without the set-up that finds programs. */
function runWithoutPrograms(CI: string) {
  const file = join(scratchFolder(), 'vitest.config.mjs');
  const test = { reporters: config.test!.reporters, include: ['test/records/operator.test.ts'] };
  writeFileSync(file, `export default ${JSON.stringify({ test })};`);
  const flags = ['run', '--root=.', `--config=${file}`, '--testNamePattern=backup of', '--testTimeout=60000'];
  return spawnSync(process.execPath, ['node_modules/vitest/vitest.mjs', ...flags], {
    env: { ...CLEAN_ENV, CI, NO_COLOR: '1' },
    encoding: 'utf8',
  });
}

test('without a program, the other tests run, and the run ends by naming what it left out', () => {
  const { status, stdout } = runWithoutPrograms('');
  expect(stdout).toMatch(/Tests +1 passed.*lacks PostgreSQL:\n {2}1 in test\/records\/operator.test.ts\n$/s);
  expect(status).toBe(0);
});

test('in CI, a test that lacks a program fails', () => {
  const { status, stderr } = runWithoutPrograms('true');
  expect(stderr).toContain('This needs PostgreSQL');
  expect(status).toBe(1);
});
