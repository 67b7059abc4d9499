// The game page in Chromium, with the processor slowed four times.
import { setTimeout as pause } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
import { createRoom } from '../../client/connection/index.js';
import { makeLetter } from '../../shared/notation/timed-moves.js';
import { tower } from '../../shared/rules/position.js';
import { IterativeSolver } from '../../shared/rules/classic/iterative.js';
import { maxDisks } from '../../shared/rules/puzzle.js';
import { RULES_NAMES } from '../../shared/rules/rule-sets.js';
import { launchChromium, PHONE } from '../support/browser.js';
import { findChromium } from '../support/chromium-setup.js';
import { until } from '../support/until.js';
import { inTurn, medians, percentile, rounded } from './figures.js';
import { Rig } from './rig.js';

const KEYS = { a: 'd', b: 'f', c: 's', d: 'l', e: 'j', f: 'k' };
const DISK_COUNT = 8;
const PRESSES = 120;
const PRESSES_PER_SECOND = 12;
const HINTS = 6;

// Page code is text, because the TypeScript runner would add helpers to a function that the page lacks.
const DISKS = `[...document.querySelector('hanoi-board[interactive]').shadowRoot.querySelectorAll('.slot')].map((slot) => slot.style.transform).join()`;
/** The least that a page can do with a key, to show how much of the delay is the browser's. */
const BARE_PAGE = '<body onkeydown="document.body.textContent = event.timeStamp">';
const LONGEST_TASK = `window.longestTaskMs = 0;
  new PerformanceObserver((list) => {
    longestTaskMs = Math.max(longestTaskMs, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });`;
const recorder = (shown: string | null) => `
  window.frameTimes = [];
  window.inNextFrame = [];
  window.drawnMs = [];
  window.slowPaintsMs = [];
  requestAnimationFrame(function frame(at) { frameTimes.push(at); requestAnimationFrame(frame); });
  addEventListener('keydown', ({ timeStamp }) => {
    const before = ${shown};
    requestAnimationFrame(() => {
      inNextFrame.push(${shown} !== before);
      // The next task comes when this frame's style, layout and paint are done.
      scheduler.postTask(() => drawnMs.push(performance.now() - timeStamp), { priority: 'user-blocking' });
    });
  }, true);
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === 'keydown') slowPaintsMs.push(duration);
  }).observe({ type: 'event', durationThreshold: 16 });`;

async function slowDown(page: Page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** `shown` is code for what a key press should change, or null to press none. */
async function record(page: Page, shown: string | null) {
  await slowDown(page);
  await page.evaluate(recorder(shown));
  const solver = new IterativeSolver(tower(DISK_COUNT));
  for (let press = 0; press < PRESSES; press++) {
    await Promise.all([
      shown && page.keyboard.press(KEYS[makeLetter(solver.next()!)]),
      pause(1000 / PRESSES_PER_SECOND),
    ]);
  }
  const { frameTimes, inNextFrame, drawnMs, slowPaintsMs } = await page.evaluate(
    '({ frameTimes, inNextFrame, drawnMs, slowPaintsMs })',
  );
  // The browser rounds to 8 ms, and leaves out what is under 16.
  const paintsMs = [...slowPaintsMs, ...Array(PRESSES - slowPaintsMs.length).fill(8)];
  return {
    framesPerSecond: rounded((1000 * (frameTimes.length - 1)) / (frameTimes.at(-1) - frameTimes[0])),
    ...(shown && {
      notInNextFrame: PRESSES - inNextFrame.filter(Boolean).length,
      keyToDrawnP50Ms: rounded(percentile(drawnMs, 0.5)),
      keyToDrawnP99Ms: rounded(percentile(drawnMs, 0.99)),
      keyToScreenP50Ms: rounded(percentile(paintsMs, 0.5)),
      keyToScreenP99Ms: rounded(percentile(paintsMs, 0.99)),
    }),
  };
}

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const VIEWS = [
  { view: 'racing 3 others, phone', seats: 4, device: PHONE, query: '' },
  { view: 'racing 39 others, phone', seats: 40, device: PHONE, query: '' },
  { view: 'racing 39 others, laptop', seats: 40, device: LAPTOP, query: '' },
  { view: 'a race of 40, projector', seats: 40, device: LAPTOP, query: '?projector' },
];

async function playViews(browser: Browser, url: string) {
  const bare = await browser.newPage(LAPTOP);
  await bare.setContent(BARE_PAGE);
  const rows = [{ view: 'a bare page', ...(await record(bare, 'document.body.textContent')) }];
  await bare.close();
  const practice = await browser.newPage(LAPTOP);
  await practice.goto(`${url}/practice?disks=${DISK_COUNT}`);
  await practice.locator('hanoi-board[interactive]').waitFor();
  rows.push({ view: 'practice, laptop', ...(await record(practice, DISKS)) });
  await practice.close();
  for (const { view, seats, device, query } of VIEWS) {
    const host = await createRoom(url, { seats, disks: DISK_COUNT, botPace: 8, watch: true });
    const page = await browser.newPage(device);
    await page.goto(`${url}/r/${host.code}${query}`);
    await until(host, (state) => state.seats.length + state.watchers === 2);
    await host.start();
    await until(host, (state) => state.seats.at(-1)!.moves > 8);
    rows.push({ view, ...(await record(page, query === '' ? DISKS : null)) });
    await page.close();
    await host.end();
    host.close();
  }
  return rows;
}

export function benchPages(rounds: number) {
  findChromium();
  return Rig.use(async (rig) => {
    const { url } = await rig.server();
    const browser = await launchChromium();
    const played = await inTurn(rounds, () => playViews(browser, url));
    await browser.close();
    const rows = played[0].map(({ view }, index) => ({
      ...medians(played.map((round) => round[index])),
      view,
    }));
    return rows.map((row) => ({ ...row, ratio: rounded(row.keyToDrawnP50Ms / rows[0].keyToDrawnP50Ms) }));
  });
}

/** From the hint key to its frame, for the first hint of a page and the median of the next ones. */
async function timeHints(page: Page) {
  await page.getByRole('button', { name: 'Show the puzzle' }).click();
  await page.locator('hanoi-board[interactive]').waitFor();
  await page.evaluate(recorder('0'));
  for (let hint = 0; hint < HINTS; hint++) {
    await page.keyboard.press('h');
    await page.waitForFunction((count) => drawnMs.length > count, hint);
  }
  const [firstMs, ...laterMs] = await page.evaluate('drawnMs');
  return { firstHintMs: rounded(firstMs), laterHintMs: rounded(percentile(laterMs, 0.5)) };
}

/** Hints at each rule set's largest puzzles, and the map, on a slow phone. */
export function benchPageFeatures() {
  findChromium();
  return Rig.use(async (rig) => {
    const { url } = await rig.server();
    const browser = await launchChromium();
    const rows = [];
    const visit = async (path: string, work: (page: Page) => Promise<object>) => {
      const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block' });
      await slowDown(page);
      await page.addInitScript(LONGEST_TASK);
      await page.goto(`${url}/${path}`, { waitUntil: 'networkidle' });
      rows.push({ path, ...(await work(page)), longestTaskMs: await page.evaluate('longestTaskMs') });
      await page.close();
    };
    for (const rules of RULES_NAMES) {
      for (const puzzle of ['scramble', 'picture'] as const)
        await visit(
          `practice?rules=${rules}&puzzle=${puzzle}&disks=${maxDisks({ rules, puzzle })}`,
          timeHints,
        );
    }
    for (const disks of [7, 10]) {
      await visit(`solver?panel=map&speed=8&disks=${disks}`, async (page) => {
        await page.getByRole('button', { name: 'Play', exact: true }).click();
        await page.locator('position-map').scrollIntoViewIfNeeded();
        return record(page, null);
      });
    }
    await browser.close();
    return rows;
  });
}
