import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { checkMoveList, parsePosition } from '../../shared/index.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { axeViolations, DESKTOP, PHONE, useBrowser } from '../support/browser.js';
import { signedInAs } from './playing.js';

const visit = useBrowser();
const [ada, lin] = [player('Ada'), player('Lin')];

async function openReplay(seats, details, device) {
  const { url, record } = await serveRecords();
  const page = await visit(`${url}/replay/${await record(seats, details)}`, {
    ...device,
    ...signedInAs(ada, url),
  });
  await page.locator('solve-review').waitFor();
  const words = (selector) =>
    expect.poll(async () => (await page.locator(selector).innerText()).replace(/\s+/g, ' '));
  return { page, words, press: (name) => page.getByRole('button', { name }).first().click() };
}

test('a round with head starts, one-way rules and a picture is replayed and reviewed exactly', async () => {
  const { page, words, press } = await openReplay(
    [
      // The small disk goes once round the pegs, which wastes three moves.
      { ...ada, timeMs: 700, startDelayMs: 1000, log: 'a100d100e100a100d100a100e100' },
      { ...lin, timeMs: 1200, log: 'a300d300a300e300' },
    ],
    {
      rules: 'clockwise',
      puzzle: 'picture',
      start: 'AA',
      goal: parsePosition('BA'),
      headStarts: true,
      round: { matchId: 'evening', number: 2, rounds: 5 },
    },
    DESKTOP,
  );
  expect(await page.getByRole('link', { name: 'Round 2 of 5' }).getAttribute('href')).toBe('match/evening');
  await page.getByLabel('Time', { exact: true }).fill('600');
  await words('.lanes').toContain('Lin 1st 2 to go Ada 2nd Starts in 0.4');
  await words('[aria-label="Wrong turns"]').toContain('Move 3 cost 3 moves 0.300');
  await press('Move 3');
  await words('.time').toBe('1.200');
  await words('.advice').toContain('Best move: A to B. Played: C to A.');
  expect(await page.getByRole('link', { name: 'Practise from here' }).getAttribute('href')).toBe(
    'practice?rules=clockwise&from=AC&to=BA',
  );

  const [download] = await Promise.all([page.waitForEvent('download'), press('Download move list')]);
  expect(checkMoveList(await text(await download.createReadStream()))).toMatchObject({
    verdict: 'solved',
    extraMoves: 3,
  });

  await press('Map');
  await expect.poll(() => page.locator('position-map .trail').count()).toBe(2);
  expect(await axeViolations(page)).toEqual([]);
  await page.keyboard.press('Space');
  await words('.time').toBe('1.700');
});

test('on a phone the strip opens on your own board, and lines have their racers’ colours', async () => {
  const rivals = Array.from({ length: 7 }, (_, at) => ({ ...player(`Rival ${at}`), timeMs: 1400 + at }));
  const { page } = await openReplay(
    [{ ...ada, timeMs: 2100, log: 'a300d100a100f100b100e900b200c100d100b100' }, ...rivals],
    {},
    PHONE,
  );
  const { x, width } = await page.getByRole('button', { name: /^Ada/ }).boundingBox();
  expect([x >= 0, x + width <= PHONE.viewport.width, await page.evaluate('scrollY')]).toEqual([
    true,
    true,
    0,
  ]);
  const colours = (selector) =>
    page.locator(selector).evaluateAll((all) => all.map((one) => getComputedStyle(one).color));
  expect(await colours('path.chosen')).toEqual(await colours('.lanes [aria-pressed=true] .racer-shape'));
  expect(await colours('path.lane')).not.toContain((await colours('circle.wrong-turn'))[0]);
  expect(await axeViolations(page)).toEqual([]);
});
