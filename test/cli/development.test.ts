import { readFileSync } from 'node:fs';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../support/ports.js';
import { scratchFolder } from '../support/server.js';

test('the pages of `npm run dev` get Python’s scripts unchanged, so that the sandbox can start them', async () => {
  const vite = await createServer({
    root: 'client',
    logLevel: 'silent',
    cacheDir: scratchFolder(),
    optimizeDeps: { noDiscovery: true },
    server: { port: await freePort(), watch: null },
  });
  onTestFinished(() => vite.close());
  const site = (await vite.listen()).resolvedUrls!.local[0];
  for (const script of ['pyodide.mjs', 'pyodide.asm.mjs']) {
    const file = new URL(`../../node_modules/pyodide/${script}`, import.meta.url);
    const served = await (await fetch(`${site}@fs${file.pathname}`)).text();
    expect(served === readFileSync(file, 'utf8'), script).toBe(true);
  }
});
