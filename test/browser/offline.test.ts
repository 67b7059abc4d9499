import { cpSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { DESKTOP, useBrowser } from '../support/browser.js';
import { nginx } from '../support/nginx.js';
import { freePort } from '../support/ports.js';
import { COMMAND, scratchFolder, serve, spawnServer } from '../support/server.js';

const visit = useBrowser();
const WITH_WORKER = { ...DESKTOP, serviceWorkers: 'allow' } as const;

const workerReady = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

const cachedUrls = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => url);
  });

async function opensLocalPages(page: Page, url: string) {
  for (const path of ['practice?disks=3', 'solver/', 'learn?step=1']) {
    await page.goto(`${url}/${path}`);
    await page.locator('hanoi-board').first().waitFor();
  }
  await page.keyboard.type('13');
  await page.getByRole('link', { name: 'Next step' }).waitFor();
}

/** A copy of the built game as a later release would be: other words, and another name for every script. */
function laterRelease() {
  const [checkout, folder] = [join(dirname(COMMAND), '../../..'), scratchFolder()];
  const filter = (file: string) => !/\.(br|gzip)$/.test(file);
  for (const name of ['dist', 'package.json'])
    cpSync(join(checkout, name), join(folder, name), { recursive: true, filter });
  symlinkSync(join(checkout, 'node_modules'), join(folder, 'node_modules'));
  const pages = join(folder, 'dist/pages');
  const scripts = readdirSync(join(pages, 'assets')).filter((name) => name.endsWith('.js'));
  const later = (name: string) => name.replace(/\.js$/, '2.js');
  for (const name of scripts) renameSync(join(pages, 'assets', name), join(pages, 'assets', later(name)));
  for (const entry of readdirSync(pages, { recursive: true, withFileTypes: true })) {
    if (!/\.(js|json|html)$/.test(entry.name)) continue;
    const file = join(entry.parentPath, entry.name);
    const text = readFileSync(file, 'utf8')
      .replace(/[\w.-]+\.js\b/g, (name) => (scripts.includes(name) ? later(name) : name))
      .replace('Learn the tower', 'Learn the new tower')
      .replace(/(?<=version["`]?:\s*["`])\w{16}/, 'later');
    writeFileSync(file, text);
  }
  return join(folder, 'dist/server/cli/main.js');
}

test('after one visit under a sub-path the site can be installed, and its local pages open offline', async () => {
  const server = await serve();
  const url = await nginx([new URL(server.url).port]);
  const page = await visit(`${url}/daily`, WITH_WORKER);
  await workerReady(page);
  await page.reload();
  await page.getByRole('button', { name: 'Start my try' }).waitFor();

  const session = await page.context().newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], `${url}/`, `${url}/`]);
  for (const icon of manifest.icons)
    expect((await fetch(icon.url)).headers.get('content-type')).toBe('image/png');
  expect(
    (await cachedUrls(page)).filter((kept) => /\/(api\/|socket\.io|daily$|assets\/locale-)/.test(kept)),
  ).toEqual([]);

  await server.stop();
  await page.context().setOffline(true);
  await opensLocalPages(page, url);
});

test('the start page opens although a proxy answers with an error, or the network never answers', async () => {
  const server = await spawnServer();
  const page = await visit(server.url, WITH_WORKER);
  await workerReady(page);
  await server.kill();
  let answers = true;
  const network = createServer((_, response) => answers && response.writeHead(502).end('Bad Gateway'));
  network.listen(Number(server.port), '127.0.0.1');
  onTestFinished(() => network.close().closeAllConnections());
  for (answers of [true, false]) {
    await page.reload({ waitUntil: 'commit' });
    await page.locator('home-page hanoi-board .disk').first().waitFor();
  }
});

test('offline, a page says once that the server cannot be reached', async () => {
  const server = await spawnServer();
  const page = await visit(server.url, WITH_WORKER);
  await workerReady(page);
  await server.kill();
  const expectSaidOnce = async () => {
    const said = page.locator('main').getByText('The server cannot be reached.');
    await said.first().waitFor();
    await page.locator('body:not(.waiting)').waitFor();
    expect(await said.count()).toBe(1);
  };
  await page.getByRole('button', { name: 'Quick race' }).click();
  await page.locator('.banner', { hasText: 'cannot be reached' }).waitFor();
  await expectSaidOnce();

  // A language that was not kept cannot be fetched either.
  await page.getByRole('button', { name: 'Preferences' }).click();
  await Promise.all([
    page.waitForEvent('load'),
    page.getByLabel('Language').selectOption({ label: 'Español' }),
  ]);
  await expectSaidOnce();
  await page.goto(`${server.url}/daily`);
  await expectSaidOnce();
});

test('a server goes on with its pages while they are being built anew', async () => {
  const command = laterRelease();
  const { url } = await spawnServer([], { command });
  rmSync(join(command, '../../../pages'), { recursive: true });
  const page = await visit(`${url}/learn`);
  await expect.poll(() => page.locator('h1').textContent()).toContain('Learn the new tower');
});

test('an upgrade under an open page leaves nothing old behind, and the new release opens offline', async () => {
  const port = String(await freePort());
  const first = await spawnServer(['--port', port]);
  const page = await visit(`${first.url}/learn`, WITH_WORKER);
  await workerReady(page);
  const oldScripts = (await cachedUrls(page)).filter((url) => url.endsWith('.js'));
  await first.kill();
  const second = await spawnServer(['--port', port], { command: laterRelease() });

  // A second tab brings the new worker, which takes the old files from under the first. Its page must not poll:
  // Chromium puts off the change of workers if a request comes in the middle of it.
  const other = await page.context().newPage();
  await other.goto(`${first.url}/help`);
  await expect
    .poll(async () => (await cachedUrls(other)).filter((url) => oldScripts.includes(url)))
    .toEqual([]);
  await other.close();
  await page.getByRole('heading', { name: 'Learn the tower' }).waitFor();
  // The browser's own cache would often save the page, but need not.
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.setCacheDisabled', { cacheDisabled: true });
  await page.getByRole('button', { name: 'Preferences' }).click();
  await page.getByRole('heading', { name: 'Learn the new tower' }).waitFor();

  await second.kill();
  await opensLocalPages(page, first.url);
  // A page that needs the server says so itself, and still has the site's links.
  await page.goto(`${first.url}/replay/any`);
  await page.getByText('cannot be reached').first().waitFor();
});
