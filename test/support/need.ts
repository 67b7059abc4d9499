import { TestRunner } from 'vitest';

/** Returns `found`. If there is none, the running test is left out for want of `name`; in CI, it fails. */
export function need<Found>(name: string, found: Found | null | undefined): Found {
  if (found) return found;
  const test = TestRunner.getCurrentTest();
  if (!test || process.env.CI === 'true') throw new Error(`This needs ${name}, which this machine lacks.`);
  Object.assign(test.meta, { lacks: name });
  return test.context.skip(`needs ${name}`);
}
