// From a link to a page that can be used, on a slow phone's link and processor, beside a page of one script.
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Browser, Page } from 'playwright-core';
import { createRoom } from '../../client/connection/index.js';
import { launchChromium } from '../support/browser.js';
import { findChromium } from '../support/chromium-setup.js';
import { choose, inTurn, median, rounded } from './figures.js';
import { Rig } from './rig.js';

const LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const BASELINE_BYTES = 89_000;
const RUNS = 7;

const READY = `document.body?.id === 'ready'`;
const PLAYABLE = `document.querySelector('hanoi-board[interactive]')?.shadowRoot?.querySelector('.disk')`;
const RACE = `document.querySelector('race-broadcast mini-board, race-broadcast hanoi-board')`;
const LOBBY = `document.querySelector('main')?.textContent.includes('Ada')`;

/** Serves a page whose one script does nothing but say that it is there. */
async function serveBaseline() {
  const files = {
    '/': '<!doctype html><script type="module" src="script.js"></script><body>',
    '/script.js': `document.body.id = 'ready';//${randomBytes(BASELINE_BYTES / 2).toString('hex')}`,
  };
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(files[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** The time from the start of navigation until `condition` holds and until that is drawn, and what was fetched by then. */
async function load(page: Page, url: string, condition: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', LINK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(`window.usable = new Promise((resolve) => requestAnimationFrame(function look() {
    if (!(${condition})) return requestAnimationFrame(look);
    const readyMs = performance.now();
    const files = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
    const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
    // The next task comes when this frame's style, layout and paint are done.
    scheduler.postTask(() => resolve({ readyMs, drawnMs: performance.now(), files: files.length, bytes }), { priority: 'user-blocking' });
  }));`);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate('usable');
}

/** `visited` is a page that the browser has been to before, with its service worker ready. */
async function visit(browser: Browser, url: string, condition: string, visited?: string) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  const page = await context.newPage();
  if (visited) {
    await page.goto(visited);
    await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
    await page.waitForLoadState('networkidle');
  }
  return load(page, url, condition).finally(() => context.close());
}

export function benchLoading(parts?: string[]) {
  findChromium();
  return Rig.use(async (rig) => {
    const { url } = await rig.server();
    const [browser, baseline] = [await launchChromium(), await serveBaseline()];
    const host = await createRoom(url, { name: 'Ada', seats: 40, botPace: null });
    const racer = await createRoom(url, { name: 'Lin', seats: 4, disks: 10, botPace: 2 });
    await racer.start();
    const board = { path: `${url}/practice`, condition: PLAYABLE };
    // The goal for a race is a fifth more than the lobby's time.
    const ours = {
      board: { work: 'A link to a board', ...board, goal: 1.05 },
      lobby: { work: 'An invite to the lobby', path: `${url}/r/${host.code}`, condition: LOBBY, goal: 1.1 },
      race: { work: 'A link to a running race', path: `${url}/r/${racer.code}`, condition: RACE },
      again: { work: 'A second visit', ...board, visited: board.path, goal: 0.4 },
    };
    const works = [
      { work: 'A page of one 89 KB script', path: baseline.url, condition: READY },
      ...choose(ours, parts).map(([, work]) => work),
    ];
    const runs = await inTurn(RUNS, () =>
      inTurn(works.length, (index) =>
        visit(browser, works[index].path, works[index].condition, works[index].visited),
      ),
    );
    host.close();
    racer.close();
    baseline.close();
    await browser.close();
    const medianOf = (index: number, key: string) => median(runs.map((run) => run[index][key]));
    return works.map(({ work, goal }, index) => ({
      work,
      files: medianOf(index, 'files'),
      kilobytes: rounded(medianOf(index, 'bytes') / 1000),
      readyMs: rounded(medianOf(index, 'readyMs')),
      readyRatio: rounded(medianOf(index, 'readyMs') / medianOf(0, 'readyMs')),
      drawnMs: rounded(medianOf(index, 'drawnMs')),
      drawnRatio: rounded(medianOf(index, 'drawnMs') / medianOf(0, 'drawnMs')),
      goal,
    }));
  });
}
