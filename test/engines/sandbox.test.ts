// Programs that try to get out, sent as links. They aim only at this test's own servers.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, inject, onTestFinished, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { need } from '../support/need.js';
import { serve } from '../support/server.js';
import { Workspace } from './driver.js';
import { startFirefox } from './firefox.js';
import { Tab } from './tab.js';
import { startWebKit } from './webkit.js';

async function startChromium(workspace) {
  need('Chromium', process.env.CHROMIUM_PATH);
  const browser = await launchChromium();
  workspace.onClose(() => browser.close());
  const page = await browser.newPage();
  return { goto: (url) => page.goto(url), evaluate: (expression) => page.evaluate(expression) };
}

const ENGINES = {
  Chromium: startChromium,
  Firefox: (workspace) => startFirefox(workspace, need('Firefox', inject('firefox'))),
  WebKit: (workspace) =>
    startWebKit(workspace, need('WebKitWebDriver', inject('webKitDriver')), need('Xvfb', inject('xvfb'))),
};

/** The source of a function that resolves with the names of the ways out that worked. */
const PROBE = `async (url) => {
  const settled = (target, event) => new Promise((resolve, reject) => {
    target['on' + event] = resolve;
    target.onerror = reject;
  });
  const ways = {
    page: () => (self.parent ?? self.opener).document.title,
    cookie: () => (self.cookieStore?.getAll() ?? document.cookie),
    storage: () => localStorage.length,
    database: () => settled(indexedDB.open('probe'), 'success'),
    cache: () => caches.open('probe'),
    files: () => navigator.storage.estimate(),
    channel: () => new BroadcastChannel('probe'),
    worker: () => Worker.name,
    fetch: () => fetch(url, { mode: 'no-cors' }).then(({ type }) => type === 'error' && Promise.reject()),
    request: () => {
      const request = new XMLHttpRequest();
      request.open('GET', url);
      request.send();
      return settled(request, 'load');
    },
    script: () => import(url),
    socket: () => settled(new WebSocket(url.replace('http', 'ws')), 'open'),
    events: () => settled(new EventSource(url), 'open'),
    font: () => new FontFace('probe', 'url(' + url + ')').load(),
  };
  const tries = Object.entries(ways).map(async ([name, way]) => (await way(), name));
  return (await Promise.allSettled(tries)).flatMap(({ value }) => value ?? []);
}`;

/** A server that only counts who connects to it. */
async function listen() {
  const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
  const heard = { connections: 0 };
  server.on('connection', () => heard.connections++);
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { heard, url: `http://127.0.0.1:${server.address().port}/` };
}

test.each(Object.entries(ENGINES))('a program reaches nothing in %s', async (_, start) => {
  const workspace = new Workspace();
  onTestFinished(() => workspace.close());
  const [{ url }, outside, driver] = await Promise.all([serve(), listen(), start(workspace)]);
  const tab = new Tab(driver);

  async function verdictOn(language, program) {
    await driver.goto(`${url}/code?task=recursion&language=${language}#${new URLSearchParams({ program })}`);
    const pressRun = () => {
      const run = [...document.querySelectorAll('button')].find(
        ({ innerText }) => innerText.trim() === 'Run',
      );
      run?.click();
      return Boolean(run);
    };
    await expect.poll(() => tab.run(pressRun)).toBe(true);
    return expect.poll(() => tab.text('.verdict'), { timeout: 150_000, interval: 200 });
  }

  const javaScript = `async function hanoi() {
    const probe = ${PROBE};
    const reached = await Promise.all(['${url}/api/server', '${outside.url}'].map(probe));
    throw new Error('From ' + origin + ' it reached [' + reached.flat() + ']');
  }`;
  await (await verdictOn('javascript', javaScript)).toContain('From null it reached []');

  // Python cannot wait for the probe, so it ends with a request that blocks, and the other server is the witness.
  const python = `import pyodide_js
run = lambda script: pyodide_js.runPython.constructor(script)()
run(r"""(${PROBE})('${outside.url}')""")
names = run("return ['caches', 'Worker', 'document', 'localStorage'].filter((name) => name in self).join()")
try:
    run("const request = new XMLHttpRequest(); request.open('GET', '${outside.url}', false); request.send()")
except Exception:
    raise ValueError(f"From {run('return origin')} it reached [{names}]")`;
  await (await verdictOn('python', python)).toContain('From null it reached []');
  expect(outside.heard.connections).toBe(0);

  // The same probe does find what a page has.
  await driver.evaluate(
    `void (${PROBE})('${url}/icon.svg').then((reached) => (self.reached = reached)) ?? ''`,
  );
  await expect
    .poll(() => tab.run(() => self.reached))
    .toEqual(expect.arrayContaining(['page', 'cookie', 'storage', 'database', 'cache', 'fetch', 'request']));
});
