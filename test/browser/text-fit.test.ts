// The screens whose text grows with what is played or with who plays. languages.test.ts visits every page once.
import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH, MAX_SEATS } from '../../shared/protocol/limits.js';
import { maxDisks } from '../../shared/rules/puzzle.js';
import { RULES_NAMES } from '../../shared/rules/rule-sets.js';
import { makeEvent } from '../events/events.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { PHONE, PHONE_SIDEWAYS, useBrowser } from '../support/browser.js';
import { final, host, join, playBest, racing } from '../support/players.js';
import { afterMove, OWN_BOARD, playable, press, signedInAs } from './playing.js';
import { speakPseudo } from './pseudo-language.js';
import { misfitsOn } from './text-fit.js';

const visit = useBrowser();

const PHONES = [PHONE.viewport, PHONE_SIDEWAYS.viewport];
const PROJECTORS = [
  { width: 1024, height: 768 },
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

const pupil = (number) =>
  player(number === 0 ? 'W'.repeat(MAX_NAME_LENGTH) : `Maria-Alejandra Nowak ${number}`);

/** A page in the stretched language, and a check of it at each of `sizes` that adds to `found`. */
async function inspect(url, sizes, identity = player('Teacher')) {
  const options = {
    locale: 'zh-CN',
    reducedMotion: 'reduce',
    hasTouch: sizes === PHONES,
    ...signedInAs(identity, url),
  } as const;
  const page = await visit('about:blank', options);
  await speakPseudo(page.context(), url);
  const found = [];
  async function check(what: string) {
    await afterMove(page);
    for (const size of sizes) {
      await page.setViewportSize(size);
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
      const faults = await misfitsOn(page, { isProjected: sizes === PROJECTORS });
      found.push(...faults.map((fault) => `${what} at ${size.width}: ${fault}`));
    }
  }
  return { page, found, check };
}

test('every lesson, and the longest hint under each rule set, fits a phone', async () => {
  const { url } = await serveRecords();
  const { page, found, check } = await inspect(url, PHONES);
  await page.goto(`${url}/learn`);
  await page.locator('.steps').waitFor();
  for (let step = await page.locator('.steps a').count(); step > 0; step--) {
    await page.goto(`${url}/learn?step=${step}`);
    await page.locator('hanoi-board[interactive], minimum-quiz').waitFor();
    await press(page, 'h');
    await check(`step ${step}`);
  }
  for (const rules of RULES_NAMES)
    for (const puzzle of ['tower', 'picture'] as const) {
      const disks = maxDisks({ rules, puzzle });
      await page.goto(`${url}/practice?rules=${rules}&puzzle=${puzzle}&disks=${disks}`);
      await page.locator(OWN_BOARD).waitFor();
      // This uncovers a picture.
      await press(page, 'r');
      await playable(page);
      await press(page, 'h');
      await check(`${rules} ${puzzle}`);
      // A to B is open under all rules, and gives Undo its cost.
      await press(page, '12');
      await check(`${rules} ${puzzle} after a move`);
    }
  expect(found).toEqual([]);
});

test('a friend’s daily and a mistake fit a phone', async () => {
  const { url, record } = await serveRecords();
  const ada = player('Ada');
  await record([{ ...ada, log: 'b100' }], { start: 'AAAA' });
  const { page, found, check } = await inspect(url, PHONES, ada);
  await page.goto(`${url}/daily?day=2026-02-28&beat=31250-2-ggyrgggg`);
  await page.locator('.beside-friend').waitFor();
  await check('a friend’s daily');
  await page.goto(`${url}/mistakes`);
  await page.locator('hanoi-board[interactive]').waitFor();
  await press(page, '12');
  await page.locator('.outcome').waitFor();
  await check('a mistake');
  await page.locator('.outcome button').press('Enter');
  await page.locator('.summary').waitFor();
  await check('a handful');
  expect(found).toEqual([]);
});

test('a full class fits a projector, from the invitation to the podium', async () => {
  const { url } = await serveRecords();
  const teacher = player('Teacher');
  const own = await host(url, { ...teacher, seats: MAX_SEATS, watch: true, rounds: 2 });
  const pupils = [];
  for (let seat = 0; seat < MAX_SEATS; seat++) pupils.push(await join(url, own.code, pupil(seat)));
  await Promise.all(pupils.slice(1).map((one) => one.setReady(true)));
  const { page, found, check } = await inspect(url, PROJECTORS, teacher);
  await page.goto(`${url}/r/${own.code}?projector`);
  await page.locator('qr-code img').waitFor();
  await check('lobby');
  for (const round of [1, 2]) {
    await own.start();
    await racing(...pupils);
    for (const one of pupils.slice(0, 6)) playBest(one);
    await page.locator('race-track .finished').nth(5).waitFor();
    if (round === 1) await check('race');
    await own.end();
    await final(own);
    await page.locator('results-podium').waitFor();
    await page.locator('qr-code img').waitFor();
    await check(`after round ${round}`);
  }
  expect(found).toEqual([]);
});

test.each([
  ['lesson', 6],
  ['lesson', 12],
  ['contest', 2],
])('a %s of %i puzzles fits a projector, open and closed', async (preset, count) => {
  const server = await serveRecords();
  const puzzles = Array.from({ length: count }, (_, index) => ({ disks: 2 + (index % 6) }));
  const event = await makeEvent(server, { preset, puzzles, title: 'The towers of class 7B' });
  for (let number = 0; number < (preset === 'contest' ? MAX_SEATS : 3); number++) {
    const entrant = pupil(number);
    await event.record(entrant, 1000 + number);
    await event.call('POST predictions', entrant, { puzzle: 1, name: entrant.name, moves: 100 + number });
  }
  const { page, found, check } = await inspect(server.url, PROJECTORS, event.teacher);
  for (const [phase, change] of Object.entries({ open: { revealed: true }, closed: { closesAtMs: 'now' } })) {
    expect((await event.call('POST settings', event.teacher, change)).status).toBeLessThan(300);
    await page.goto(`${server.url}/e/${event.code}?projector`);
    await page
      .locator(preset === 'contest' ? 'tbody tr' : '.prediction')
      .first()
      .waitFor();
    if (phase === 'open') await page.locator('qr-code img').waitFor({ state: 'attached' });
    await check(`${phase} ${preset} of ${count}`);
  }
  expect(found).toEqual([]);
});
