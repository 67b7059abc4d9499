import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../shared/languages.js';
import { PAGE_NAMES, routeOf } from '../../shared/routes.js';
import { CHECKOUT, copyCheckout } from '../cli/dockerfile.js';
import { DESKTOP, useBrowser } from '../support/browser.js';
import { host } from '../support/players.js';
import { scratchFolder, serve, spawnServer } from '../support/server.js';

const visit = useBrowser();
const textAt = async (url: string) => (await fetch(url)).text();

/** A visitor who is given no script or style that the document does not link. */
async function visitorWithLinkedFilesOnly(options = DESKTOP) {
  const page = await visit('about:blank', options);
  let html: Promise<string>;
  page.on('response', (response) => response.request().isNavigationRequest() && (html = response.text()));
  await page.route('**/assets/*', async (route) => {
    if ((await html).includes(basename(route.request().url()))) await route.continue();
  });
  return page;
}

test.each(Object.keys(LANGUAGES))(
  'in %s, a board and a lobby start from the few files that their documents link',
  async (locale) => {
    const { url } = await serve();
    const { code } = await host(url);
    for (const [path, shown] of [
      ['practice', 'hanoi-board[interactive] .disk'],
      [`r/${code}`, 'line-up bdi'],
    ]) {
      const page = await visitorWithLinkedFilesOnly({ ...DESKTOP, locale });
      const response = await page.goto(`${url}/${path}`, { waitUntil: 'commit' });
      await page.locator(shown).first().waitFor();
      expect((await response.text()).match(/assets\//g).length).toBeLessThanOrEqual(8);
      expect(await page.getByRole('link', { name: 'Learn', exact: true }).count()).toBe(
        locale === 'en' ? 1 : 0,
      );
      expect(await page.evaluate('document.documentElement.lang')).toBe(locale);
    }
  },
);

test('every page starts from the files that its document links', async () => {
  const { url } = await serve({ adminToken: 'a-long-enough-secret' });
  const page = await visitorWithLinkedFilesOnly();
  const paths = [...PAGE_NAMES.filter((name) => routeOf(name).page === name), ''];
  paths.push(...['r', 'e', 'replay', 'solve', 'match', 'results'].map((folder) => `${folder}/ABCDEF`));
  const opened = new Set();
  for (const path of paths) {
    await page.goto(`${url}/${path}`, { waitUntil: 'commit' });
    opened.add(
      await page.locator('main > :first-child:not(noscript)').evaluate(({ localName }) => localName),
    );
  }
  const pages = readdirSync('client/features', { recursive: true }).filter((file) =>
    file.endsWith('-page.ts'),
  );
  expect(opened).toEqual(new Set(pages.map((file) => basename(file, '.ts'))));
});

test('a file comes as the build compressed it, and is kept for good only if its name has its hash', async () => {
  const { url } = await serve();
  const [script] = /assets\/[^"]+\.js/.exec(await textAt(url));
  for (const [file, cache] of [
    [script, 'public, max-age=31536000, immutable'],
    ['service-worker.js', 'no-cache'],
  ]) {
    for (const [accepted, ending] of [
      ['gzip, deflate, br', '.br'],
      ['gzip, deflate', '.gzip'],
      ['identity', ''],
    ]) {
      const get = (headers = {}) =>
        fetch(`${url}/${file}`, { headers: { 'accept-encoding': accepted, ...headers } });
      const response = await get();
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'content-type': 'text/javascript; charset=utf-8',
        'content-length': String(readFileSync(`dist/pages/${file}${ending}`).length),
        'cache-control': cache,
      });
      expect(await response.text()).toBe(readFileSync(`dist/pages/${file}`, 'utf8'));
      const again = await get({
        'if-none-match': response.headers.get('etag'),
        'cache-control': 'max-age=0',
      });
      expect(again.status).toBe(304);
    }
  }
  expect((await fetch(`${url}/assets/gone.js`)).status).toBe(404);
});

test('a script names its source map, which leads to the line of TypeScript', async () => {
  const { url } = await serve();
  const address = new URL(/assets\/index-[^"]+\.js/.exec(await textAt(url))[0], url);
  const script = await textAt(address.href);
  const map = JSON.parse(await textAt(new URL(/sourceMappingURL=(\S+)/.exec(script)[1], address).href));
  const before = script.split(/.\.too-old/)[0].split('\n');
  const { originalSource, originalLine } = new SourceMap(map).findEntry(
    before.length - 1,
    before.at(-1).length,
  );
  expect(originalSource).toMatch(/client\/main\.ts$/);
  expect(readFileSync('client/main.ts', 'utf8').split('\n')[originalLine]).toContain('.too-old');
});

test('under an operator’s own script-src, an invite only loses its early socket', async () => {
  const { url } = await serve();
  const { code } = await host(url);
  // Not a visitor's own context, in which the browser's word on the refused script would count as a fault.
  const browser = (await visit('about:blank')).context().browser();
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.route(`**/r/${code}`, async (route) => {
    const response = await route.fetch();
    const policies = `${response.headers()['content-security-policy']}, script-src 'self'`;
    await route.fulfill({
      response,
      headers: { ...response.headers(), 'content-security-policy': policies },
    });
  });
  const refused = page.waitForEvent('console', (message) => message.text().includes('inline script'));
  await page.goto(`${url}/r/${code}`);
  await refused;
  await expect.poll(() => page.locator('lobby-view').textContent()).toContain('Ada');
});

/** Builds the pages of a copy of the checkout in which `edits` have been made, and returns its command. */
async function buildWith(edits: Record<string, (source: string) => string>) {
  const cwd = scratchFolder();
  copyCheckout(cwd);
  symlinkSync(join(CHECKOUT, 'node_modules'), join(cwd, 'node_modules'));
  cpSync(join(CHECKOUT, 'dist/server'), join(cwd, 'dist/server'), { recursive: true });
  cpSync(join(cwd, 'client/public/preview.png'), join(cwd, 'client/picture.png'));
  for (const [file, edit] of Object.entries(edits))
    writeFileSync(join(cwd, file), edit(readFileSync(file, 'utf8')));
  const env = { ...process.env, NODE_ENV: 'production' };
  await promisify(execFile)(join(cwd, 'node_modules/.bin/vite'), ['build', 'client'], { cwd, env });
  return join(cwd, 'dist/server/cli/main.js');
}

test('a page may import an image, and await at its top level', async () => {
  const command = await buildWith({
    'client/features/practice/practice-page.ts': (source) => `${source}
      import src from '../../picture.png';
      const picture = Object.assign(new Image(), { src });
      await picture.decode();
      document.body.dataset.width = picture.naturalWidth;`,
  });
  const { url } = await spawnServer([], { command });
  const page = await visit(`${url}/practice`);
  await page.locator('hanoi-board[interactive] .disk').first().waitFor();
  expect(await page.locator('body').getAttribute('data-width')).toBe('1200');
});

test('a route with no page file fails the build, which says what is missing', async () => {
  const building = buildWith({
    'shared/routes.ts': (source) => source.replace('help:', 'about: /^about$/, help:'),
  });
  await expect(building).rejects.toThrow(
    'has a page "about", but no folder of client/features has about-page.ts',
  );
});

test('the help leads to the licence of every library that the pages or the service worker ship', async () => {
  const { url } = await serve();
  const page = await visit(`${url}/help`);
  await page.getByRole('link', { name: /^Licences/ }).click();
  const notices = await page.locator('pre').textContent();
  const sources = readdirSync('dist/pages', { recursive: true })
    .filter((file) => file.endsWith('.map'))
    .flatMap((file) => JSON.parse(readFileSync(`dist/pages/${file}`, 'utf8')).sources);
  const libraries = new Set(
    sources.flatMap((source) => /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []),
  );
  expect([...libraries]).toEqual(expect.arrayContaining(['lit-html', 'd3-scale', 'workbox-core', 'uqr']));
  for (const library of libraries)
    expect(notices.split(`## ${library} - `)[1]?.split('\n## ')[0], library).toMatch(/copyright/i);
});
