import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { newToken } from '../../client/connection/token.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { serve } from '../support/server.js';
import {
  act,
  button,
  confirm,
  inDialog,
  openDetails,
  OWN_BOARD,
  pegKeys,
  playable,
  press,
  signedInAs,
  typeName,
} from './playing.js';

const visit = useBrowser();

const words = async (locator) => (await locator.innerText()).replace(/\s+/g, ' ').trim();
const shows = (page, selector, expected) =>
  expect.poll(() => words(page.locator(selector))).toMatch(expected);
const STANDINGS = 'table[aria-label="Match standings"] tbody';

test('a desktop and a phone play a whole match, whose page outlasts it', async () => {
  const { url } = await serve();
  const ada = await visit(url);
  await act(ada, 'Make a room');
  await typeName(ada, 'Ada');
  await inDialog(ada, 'Custom', async () => {
    await ada.getByLabel('Rounds').selectOption('2');
    await ada.getByLabel('Bots fill up to four').uncheck();
    await ada.getByLabel('Head starts').uncheck();
  });
  await shows(ada, '.people .terms', 'Match of 2 rounds');
  const hana = await visit(ada.url(), { ...PHONE, colorScheme: 'dark', reducedMotion: 'reduce' });
  await typeName(hana, 'Hana');
  const watcher = await join(url, ada.url(), { watch: true });
  const solve = async (page) => {
    await playable(page);
    // Slowly enough to count as a best.
    await press(page, pegKeys(watcher.state.race), 30);
  };

  await shows(ada, 'lobby-actions', 'Ready: 0 of 1');
  await act(ada, 'Start match');
  await solve(ada);
  await shows(hana, '.figures', /\d+ s Time left|Time left \d+ s/);
  await act(ada, 'well played');
  await shows(hana, '[role=log]', /Ada 👏 well played/);
  await solve(hana);
  await shows(
    ada,
    '.moment',
    /You won the round! \d+\.\d{3} s ahead of Hana Your time: \d+\.\d{3} · Perfect A new best/,
  );
  await shows(hana, '.moment', /Ada won the round \d+\.\d{3} s ahead of you/);
  expect(await axeViolations(hana)).toEqual([]);

  await hana.reload();
  await button(hana, 'Ready for round 2').waitFor();
  await act(ada, 'Ready for round 2');
  await shows(hana, 'room-standings', '1st Ada ready 2 points 2nd Hana 1 point');
  expect(await button(ada, 'Ready for round 2').getAttribute('aria-pressed')).toBe('true');
  await act(hana, 'Ready for round 2');
  await solve(hana);
  await solve(ada);
  // Level on points and on rounds won, so the latest round decides.
  await shows(hana, '.moment', /^You won the match!$/);
  await shows(ada, 'h1', 'Hana won the match');
  await shows(hana, 'room-standings', '1st Hana 3 points 2nd Ada 3 points');
  await button(ada, 'New match').waitFor();

  await openDetails(hana);
  await hana.getByRole('link', { name: 'Every round' }).click();
  await shows(hana, STANDINGS, '1st Hana 3 1 2 2nd Ada 3 2 1');
  expect(await hana.getByRole('link', { name: 'Replay', exact: true }).count()).toBe(2);
  expect(await axeViolations(hana)).toEqual([]);
  const [download] = await Promise.all([hana.waitForEvent('download'), act(hana, 'Results as CSV')]);
  expect((await text(await download.createReadStream())).match(/Hana/g)).toHaveLength(2);

  await hana.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const isCut = (names) => names.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  expect(await hana.locator('bdi').evaluateAll(isCut)).toBe(false);
});

test('a racer who gives a head start sees the others’ progress and a countdown, but no drawn puzzle', async () => {
  const { url } = await serve();
  const ada = { token: newToken(), name: 'Ada' };
  const own = await host(url, { ...ada, disks: 4, rounds: 5, puzzle: 'scramble', headStarts: true });
  const lin = await join(url, own.code, { name: 'Lin' });
  await own.setPace(own.state.you, 5);
  await own.setPace(lin.state.you, 1.5);
  own.close();
  const page = await visit(`${url}/r/${own.code}`, signedInAs(ada, url));

  await act(page, 'Start match');
  await shows(page, 'own-countdown', /You start in \d/);
  expect(await page.locator('hanoi-board, mini-board').count()).toBe(0);
  await racing(lin);
  playBest(lin, 2);
  await shows(page, 'race-track li:has-text("Lin")', `${lin.state.seats[1].movesNeeded} to go`);
  await playable(page);
  await press(page, pegKeys(lin.state.race));
  await lin.giveUp();
  const [{ race }] = await final(lin);
  expect(race.racers[0].startDelayMs).toBeGreaterThan(4000);

  await act(page, 'Manage');
  await act(page, 'Classic');
  await act(page, 'Cancel');
  await page.getByRole('dialog', { name: 'End this match' }).waitFor({ state: 'detached' });
  expect(lin.state.match.round).toBe(1);
  await confirm(page, 'Classic', 'End the match');
  await page.getByRole('dialog', { name: 'End this match' }).waitFor({ state: 'detached' });
  await page.keyboard.press('Escape');
  await button(page, 'Rematch').waitFor();
});

test('a room races each rule set, and a blindfold hides the disks from its racers alone', async () => {
  const { url } = await serve();
  const ada = await host(url, { disks: 2 });
  const page = await visit(`${url}/r/${ada.code}`, PHONE);
  await until(ada, ({ people }) => people[1]);
  const watcher = await visit(page.url());
  const hidden = (one) => one.locator(':is(hanoi-board, mini-board)[blindfold]').count();
  for (const choice of [
    { rules: 'four-pegs', puzzle: 'picture', blindfold: false },
    { rules: 'clockwise', puzzle: 'scramble', blindfold: false },
    { rules: 'neighbours', puzzle: 'tower', blindfold: true },
  ]) {
    await ada.configure(choice);
    await ada.start();
    await Promise.all([playable(page), racing(ada)]);
    const keys = pegKeys(ada.state.race);
    expect(await page.locator(`${OWN_BOARD} .peg`).count()).toBe(choice.rules === 'four-pegs' ? 4 : 3);
    expect(await hidden(page)).toBe(0);
    await press(page, keys.slice(0, 2));
    await expect.poll(() => hidden(page)).toBe(choice.blindfold ? 2 : 0);
    await watcher.locator('[data-seat]').first().waitFor();
    expect(await hidden(watcher)).toBe(0);
    await press(page, keys.slice(2));
    await ada.giveUp();
    const [{ race }] = await final(ada);
    expect(race.racers[1]).toMatchObject({ place: 1, moves: race.fewestMoves });
  }
});
