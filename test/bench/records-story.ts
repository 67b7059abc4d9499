// The pages that know a player, and their routes, with 50 solves in that player's history and with 50,000.
import { sql } from 'kysely';
import type { Browser } from 'playwright-core';
import { calendarMidnights } from '../../client/features/me/calendar.js';
import { playerIdOf } from '../../server/identity.js';
import { DAY_MS, makeDay } from '../../shared/records/day.js';
import { evenLog, player, resultOf, store } from '../records/recorded.js';
import { DESKTOP, launchChromium } from '../support/browser.js';
import { findChromium } from '../support/chromium-setup.js';
import { seedHistory } from './records-history.js';
import {
  compareSizes,
  serveSeeded,
  timersOf,
  type RecordsRow,
  type Timers,
  type Undo,
} from './records-rig.js';

const HISTORIES = [
  { solves: 50, days: 10 },
  { solves: 50_000, days: 700 },
];
const PAGE_ROUNDS = 11;
const PAGE_PATIENCE_MS = 20_000;
/** Each page's path, and what it shows once its answers have come. */
const PAGES = {
  'the home page': ['', 'today-card .daily .badge'],
  'your page': ['me', 'trend-card circle'],
  'the daily’s page': ['daily', 'daily-page .card'],
  'your mistakes': ['mistakes', 'mistake-drill hanoi-board'],
};

async function prepare(
  { solves, days }: (typeof HISTORIES)[0],
  onPostgres: boolean,
  browser: Browser,
  undo: Undo,
) {
  const ada = player('Ada');
  const { database, url, call } = await serveSeeded(onPostgres, undo, (db) =>
    seedHistory(db, playerIdOf(ada.token), solves, days),
  );
  const startedAtMs = performance.now();
  await call('me/story', ada);
  console.log(
    `Counting ${solves} solves for the first time took ${Math.round(performance.now() - startedAtMs)} ms.`,
  );

  // PostgreSQL does this by itself, but not within the next second.
  if (onPostgres) await sql`analyze`.execute(database.db);

  const race = (friend = player('Friend')) => {
    const seats = [ada, friend].map((one) => ({ ...one, timeMs: 20_000 }));
    return store({ database }, resultOf(seats, { start: 'AAAAA', startsAtMs: Date.now() }));
  };
  const reads = timersOf(
    {
      today: () => ['me/today', ada],
      story: () => ['me/story', ada],
      calendar: () => [`me/days?midnights=${calendarMidnights(new Date()).join('-')}`, ada],
      bests: () => ['me', ada],
      history: () => ['me/history', ada],
      'hosted rooms': () => ['me/rooms?limit=6', ada],
      daily: () => ['daily', ada],
      'an earlier daily': () => [`daily?day=${makeDay(Date.now() - DAY_MS)}`, ada],
      'an earlier daily’s own solve': () => [`me/daily/${makeDay(Date.now() - 3 * DAY_MS)}`, ada],
      mistakes: () => ['me/mistakes', ada],
      'typical solve': () => ['me/typical-solve', ada],
    },
    call,
  );
  let uploads = 0;
  // These add to both histories, so they go last and are few.
  const afterChanges = timersOf(
    {
      'story, after a race': () => race().then(() => ['me/story', ada]),
      'story, after a friend’s deletion': async () => {
        const friend = player('Leaver');
        await race(friend);
        await call('me/story', ada);
        await call('DELETE me', friend);
        return ['me/story', ada];
      },
      'story, after a late upload': async () => {
        const startedAtMs = Date.now() - 3 * DAY_MS + ++uploads;
        const solve = { id: `late${uploads}`, start: 'AAAAA', goal: 'CCCCC', startedAtMs };
        await call('POST me/solves', ada, { solves: [{ ...solve, log: evenLog('AAAAA', 30_000) }] });
        return ['me/story', ada];
      },
    },
    call,
    11,
  );
  return { ...reads, ...(await pageTimers(browser, url, ada)), ...afterChanges };
}

/** From the start of the navigation to the frame after the page is whole, with its files in the cache. */
async function pageTimers(browser: Browser, url: string, identity: object): Promise<Timers> {
  const localStorage = Object.entries({ identity, preferences: { knowsRules: true } }).map(
    ([name, value]) => ({
      name: `hanoi-race:${name}`,
      value: JSON.stringify(value),
    }),
  );
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const page = await browser.newPage({ ...DESKTOP, serviceWorkers: 'block', storageState });
  const timeMs = async ([path, selector]: string[]) => {
    await page.goto(new URL(path, url).href, { waitUntil: 'commit' });
    const wholeMs = await page.evaluate<number>(`new Promise(function look(resolve, reject) {
      if (performance.now() > ${PAGE_PATIENCE_MS}) reject(new Error('${selector} never came'));
      else if (document.querySelector('${selector}')) requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      else setTimeout(look, 0, resolve, reject);
    })`);
    await page.goto('about:blank');
    return wholeMs;
  };
  return Object.fromEntries(
    Object.entries(PAGES).map(([name, shown]) => [
      name,
      { rounds: PAGE_ROUNDS, timeMs: () => timeMs(shown) },
    ]),
  );
}

export function benchStory({ onPostgres = false } = {}): Promise<RecordsRow[]> {
  return compareSizes(async (undo) => {
    findChromium();
    const browser = await launchChromium();
    undo.push(() => browser.close());
    return [
      await prepare(HISTORIES[0], onPostgres, browser, undo),
      await prepare(HISTORIES[1], onPostgres, browser, undo),
    ];
  });
}
