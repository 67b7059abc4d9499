// How soon Python is ready on /code, beside a bare page that only starts Pyodide, and what it costs the server.
import express from 'express';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import { CHROMIUM_FLAGS } from '../support/browser.js';
import { findChromium } from '../support/chromium-setup.js';
import { inTurn, median, rounded, timeMs } from './figures.js';
import { OURS_BY_DEFAULT, Rig } from './rig.js';

const CLASS = 40;
const PYTHON_FILE = /pyodide|python_stdlib/;
const BARE_PAGE = `<script type="module">
  import { loadPyodide } from './pyodide.mjs';
  await loadPyodide();
  window.readyMs = performance.now();
</script>`;
const SOLVER = `def hanoi(n, source, target, spare):
    if n > 0:
        hanoi(n - 1, source, spare, target)
        move(source, target)
        hanoi(n - 1, spare, target, source)`;

/** From the start of the navigation until the progress bar has come and gone. */
const WATCH_LOADING = `{
  let wasLoading = false;
  new MutationObserver(() => {
    if (document.querySelector('label.loading')) wasLoading = true;
    else if (wasLoading) window.readyMs ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
}`;

const TIME_RUN = `new Promise((resolve) => {
  const startedAtMs = performance.now();
  new MutationObserver(() => {
    if (document.querySelector('.verdict').textContent.includes('Passed')) resolve(performance.now() - startedAtMs);
  }).observe(document, { childList: true, subtree: true, characterData: true });
  [...document.querySelectorAll('button')].find(({ innerText }) => innerText.trim() === 'Run').click();
})`;

async function readyMs(page: Page, url: string) {
  await page.goto(url);
  return Number(await (await page.waitForFunction(() => window.readyMs, null, { polling: 200 })).jsonValue());
}

/** With a new profile on disk, as a private window's cache is too small for Python. */
async function inBrowser<Result>(profile: string, work: (page: Page) => Promise<Result>) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM_PATH,
    args: CHROMIUM_FLAGS,
  });
  await browser.addInitScript(WATCH_LOADING);
  return work(browser.pages()[0]).finally(() => browser.close());
}

async function visitTwice(page: Page, url: string) {
  const address = `${url}/code?task=recursion&language=python`;
  const oursMs = await readyMs(page, address);
  await page.getByRole('textbox', { name: 'Program' }).fill(SOLVER);
  const runMs = await page.evaluate<number>(TIME_RUN);
  await page.goto(`${url}/help`);
  await readyMs(page, address);
  const files = await page.evaluate<PerformanceResourceTiming[]>(
    'performance.getEntriesByType("resource").map((entry) => entry.toJSON())',
  );
  const againBytes = files.reduce(
    (sum, file) => sum + (PYTHON_FILE.test(file.name) ? file.transferSize : 0),
    0,
  );
  return { oursMs, runMs, againBytes };
}

async function fetchAsClass(url: string) {
  const files = readdirSync('dist/pages/assets').filter(
    (file) => PYTHON_FILE.test(file) && !/\.(br|gzip)$/.test(file),
  );
  const fetchFile = async (file: string) => {
    const response = await fetch(`${url}/assets/${file}`);
    if (!response.ok) throw new Error(`${file}: ${response.status}`);
    await response.body!.pipeTo(new WritableStream());
  };
  await Promise.all(Array.from({ length: CLASS }, () => files.map(fetchFile)).flat());
}

export function benchPython(rounds: number) {
  findChromium();
  return Rig.use(async (rig) => {
    const server = await rig.server(OURS_BY_DEFAULT);
    const url = server.url.replace(/\/$/, '');
    const idleMb = await server.settledMb();
    const classMs = await timeMs(() => fetchAsClass(url));
    const addedMb = (await server.settledMb()) - idleMb;

    const bare = express()
      .get('/', (_, response) => response.send(BARE_PAGE))
      .use(express.static('node_modules/pyodide'))
      .listen(0, '127.0.0.1');
    await once(bare, 'listening');
    const bareUrl = `http://127.0.0.1:${(bare.address() as AddressInfo).port}`;
    const visits = await inTurn(rounds, async (round) => ({
      bareMs: await inBrowser(join(rig.folder, `bare-${round}`), (page) => readyMs(page, bareUrl)),
      ...(await inBrowser(join(rig.folder, `ours-${round}`), (page) => visitTwice(page, url))),
    })).finally(() => bare.close());

    const of = (figure: keyof (typeof visits)[0]) => median(visits.map((visit) => visit[figure]));
    const row = (what: string, value: number, goal?: number) => ({
      what,
      value: rounded(value),
      ...(goal !== undefined && { goal, met: value <= goal }),
    });
    return [
      row('A bare page starts Pyodide, ms', of('bareMs')),
      row('Python is ready on /code, ms', of('oursMs')),
      row('The ratio of the two', of('oursMs') / of('bareMs'), 1.2),
      row('From the first Run to its verdict, ms', of('runMs'), 200),
      row('Python fetched on a second visit, bytes', of('againBytes'), 0),
      row(`${CLASS} fetch Python at once, ms`, classMs),
      row('Memory that this adds to the server, MB', addedMb),
    ];
  });
}
