import axe from 'axe-core';
import {
  chromium,
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { need } from './need.js';

/** A name for loopback that Chromium does not trust, so that pages behave as on a plain-HTTP LAN address. */
export const LAN_HOST = 'hanoi.test';

export const DESKTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };

const WAIT_MS = 20_000;

/** Chromium reads only its last list of features to turn off, so this starts with those that Playwright relies on. */
const FEATURES_OFF = [
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,PaintHolding',
  // Even with no window to show, the address bar loads two pages of its own, which triples the cost of a new visitor.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  `--disable-features=${FEATURES_OFF.join()}`,
];

export function launchChromium(executablePath = process.env.CHROMIUM_PATH): Promise<Browser> {
  return chromium.launch({
    executablePath,
    // Playwright and the headless shell each turn off the back/forward cache, which players' browsers have on.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
    args: [...CHROMIUM_FLAGS, '--enable-bfcache', `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
  });
}

/** A route that is still fetching fails once its test is over, and would fail the whole run with it. */
async function sendAway(context: BrowserContext): Promise<void> {
  for (const router of [context, ...context.pages()])
    router.unrouteAll({ behavior: 'ignoreErrors' }).catch(() => undefined);
  await context.close();
}

/**
 * Gives a test file one Chromium. Each call of the result is a new visitor, with storage of their own, who is
 * gone after the test. An uncaught error or a breach of the content security policy fails that test.
 */
export function useBrowser(): (url: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser | undefined;
  const faults: string[] = [];

  beforeAll(async () => {
    const program = inject('lightestChromium');
    if (program) browser = await launchChromium(program);
  });
  afterEach(async () => {
    await Promise.all(browser?.contexts().map(sendAway) ?? []);
    const found = faults.splice(0);
    // Only on a fault, so that this never passes for a test's own assertion.
    if (found.length > 0) expect(found).toEqual([]);
  });
  afterAll(() => browser?.close());

  return async (url, options = DESKTOP) => {
    // A service worker would download the whole site for each visitor, and hide requests from `page.route`.
    const context = await need('Chromium', browser).newContext({ serviceWorkers: 'block', ...options });
    context.setDefaultTimeout(WAIT_MS);
    context.on('weberror', (fault) => {
      // The page answers these itself, with a reload.
      if (!/dynamically imported module|Unable to preload CSS/.test(fault.error().message))
        faults.push(fault.error().message);
    });
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** What axe finds wrong with the page as it stands, a line for each element. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
}
