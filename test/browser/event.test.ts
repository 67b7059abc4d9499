import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { makeEvent, recordFinal } from '../events/events.js';
import { player } from '../records/recorded.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { act, button, confirm, expectDrawn, playable, press, signedInAs } from './playing.js';

const visit = useBrowser();
const link = (page, name: string) => page.getByRole('link', { name, exact: true });

test('a class discovers the pattern, seen from both sides', async () => {
  const { url } = await serve();
  const teacher = await visit(`${url}/events/new`);
  await teacher.getByLabel('Title').fill('7B <b>towers</b>');
  await act(teacher, 'Set the lesson');
  await teacher.getByText('Nobody has joined yet').waitFor();
  const eventUrl = teacher.url();

  const pupil = await visit(eventUrl, PHONE);
  await pupil.getByRole('heading', { name: '7B <b>towers</b>' }).waitFor();
  await pupil.getByLabel('Your name').fill('Sam');
  await act(pupil, 'Join');
  await act(pupil, 'Start');
  await playable(pupil);
  await press(pupil, 'f');
  await pupil.getByText('Solved in 1 move').waitFor();
  expect(await pupil.locator('main').innerText()).not.toMatch(/minimum/i);
  expect(await axeViolations(pupil)).toEqual([]);
  expect(await pupil.locator('header a[href=learn]').count()).toBe(0);

  const historyLength = await pupil.evaluate('history.length');

  // The list asks for a prediction too.
  await act(pupil, 'Start: 2 disks');
  await pupil.getByRole('dialog').getByLabel('Predict').fill('2');
  await pupil.keyboard.press('Enter');
  await playable(pupil);
  await press(pupil, 'f');
  // Neither the clock, nor the minimum after the count of moves.
  await expect.poll(async () => (await pupil.locator('.figures').innerText()).match(/\d+/g)).toEqual(['1']);
  await act(teacher, /^Playing ?1 move$/);
  await teacher.getByRole('dialog').locator('hanoi-board').waitFor();
  expect(await pupil.evaluate('history.length')).toBe(historyLength);
  await pupil.goBack();
  await act(pupil, 'Carry on');
  await playable(pupil);
  await expectDrawn(pupil, 'AC');
  await pupil.context().setOffline(true);
  await press(pupil, 'kfl');
  await pupil.getByText('Reconnecting… Play on.', { exact: true }).waitFor();
  await pupil.context().setOffline(false);
  await teacher.getByRole('dialog').getByText('Solved in 4 moves').waitFor();
  await pupil.getByText('Next: 3 disks').waitFor();

  await teacher.keyboard.press('Escape');
  await act(teacher, /^4 moves ?1 try$/);
  await link(teacher, 'Replay').last().waitFor();
  await teacher.getByRole('dialog').getByLabel('Name').fill('Sam Hill');
  await act(teacher, 'Rename');
  await button(teacher, 'Sam Hill').waitFor();
  expect(await axeViolations(teacher)).toEqual([]);
  const [download] = await Promise.all([teacher.waitForEvent('download'), act(teacher, 'CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/"Sam Hill",1,2,2,.*"solved",[\d.]+,4,/);

  await act(teacher, 'Manage');
  await act(teacher, 'Host link');
  const hostLink = new URL(await teacher.getByRole('textbox', { name: 'Link', exact: true }).inputValue());
  const projector = await visit(eventUrl + hostLink.hash);
  await link(projector, 'Projector view').click();
  const twoDisks = async () =>
    (await projector.locator('class-results tbody tr').nth(1).innerText()).replace(/\s+/g, ' ').trim();
  await expect.poll(twoDisks).toBe('2 disks 4 1 2 ×1');
  expect(await projector.locator('main').innerText()).not.toMatch(/Sam|Minimum/);
  await act(projector, 'Reveal the pattern');
  await expect.poll(twoDisks).toMatch(/= ?3$/);
  expect(await axeViolations(projector)).toEqual([]);
  await pupil.getByText('A tower of n disks takes').waitFor();
  await pupil.getByText('You predicted 2 moves · The minimum is 3 moves').waitFor();

  await teacher.keyboard.press('Escape');
  await confirm(teacher, 'Delete…', 'Delete');
  await teacher.waitForURL(`${url}/teach`);
  await pupil.getByRole('heading', { name: 'Not found' }).waitFor();
});

const as = (url: string, who: object, options = {}) => ({ ...options, ...signedInAs(who, url) });

test('a try keeps up with its lesson, and the grid says what the CSV does', async () => {
  const server = await serve();
  const event = await makeEvent(server, { preset: 'lesson', puzzles: [{ disks: 2 }] });
  const [sam, namesake] = ['Sam', 'Sam'].map(player);
  const change = (settings: object) => event.call('POST settings', event.teacher, settings);
  await event.record(sam, 5000);
  await event.attempt(sam);
  const [solved, late] = await Promise.all(
    [sam, namesake].map((who) => visit(`${server.url}/e/${event.code}`, as(server.url, who, PHONE))),
  );
  await act(late, 'Join');
  await late.getByRole('heading', { name: 'Sam (2)' }).waitFor();
  await Promise.all([act(late, 'Start'), act(solved, 'Carry on')]);
  await playable(late);
  const banner = (text: string) => late.locator('.banner', { hasText: text }).waitFor();

  await change({ revealed: true });
  await late.getByRole('dialog').getByText('A tower of n disks takes').waitFor();
  await late.keyboard.press('Escape');
  await banner('The minimum is 3 moves');
  await change({ closesAtMs: Date.now() + 8000 });
  await banner('closes in under 10 seconds');
  await late.route('**/api/events/*', (route) => route.abort());
  await banner('A solve now counts as late');
  await late.unrouteAll();
  await press(late, 'dfl');
  await late.getByText('Solved late').waitFor();

  const teacher = await visit(`${server.url}/e/${event.code}`, as(server.url, event.teacher));
  await button(teacher, /^3 moves ?Trying again$/).waitFor();
  await button(teacher, /^Solved late ?1 try$/).waitFor();
  const counted = (await event.csv()).filter(({ counts }) => counts === 'yes');
  expect(counted.map(({ status }) => status)).toEqual(['solved', 'late']);
  await event.call('DELETE entrants/1', event.teacher);
  await solved.getByText('The host removed you.').waitFor();
});

test('twenty puzzles fit a desktop, and a pupil who came twice goes on from their latest try', async () => {
  const server = await serve();
  const puzzles = Array.from({ length: 20 }, () => ({ disks: 2 }));
  const event = await makeEvent(server, { preset: 'lesson', puzzles });
  const [atHome, atSchool] = ['Maximilian Featherstone', 'Maximilian Featherstone'].map(player);
  await event.attempt(atHome);
  const raceId = await event.record(atSchool, 5000);
  const open = (path: string, who: object, options: object) =>
    visit(`${server.url}/${path}`, as(server.url, who, options));
  const teacher = await open(`e/${event.code}`, event.teacher, { viewport: { width: 1280, height: 720 } });
  const overflow = (selector: string) =>
    teacher
      .locator(selector)
      .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  await expect.poll(() => overflow('event-grid .scrolls')).toEqual([0, 0]);
  await link(teacher, 'Projector view').click();
  await act(teacher, 'Reveal the pattern');
  await teacher.getByText('A tower of n disks takes').waitFor();
  await expect.poll(() => overflow('event-projector .page')).toEqual([0, 0]);

  // The name is cut short on a phone, and its number is not.
  const pupil = await open(`replay/${raceId}`, atSchool, PHONE);
  const name = pupil.locator('replay-viewer h2 .player bdi');
  expect(await name.textContent()).toBe('Maximilian Featherstone (2)');
  expect(await name.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await event.call('POST entrants/2/merge', event.teacher, { into: 1 });
  await pupil.goto(`${server.url}/e/${event.code}`);
  expect(await pupil.locator('.next button').innerText()).toBe('Start');
});

test('a contest’s page crowns the winner of its final, and nobody else', async () => {
  const server = await serve();
  const event = await makeEvent(server, { preset: 'contest' });
  const [ada, bob] = ['Ada', 'Bob'].map(player);
  await event.record(ada, 4000);
  await event.record(bob, 5000);
  const teacher = await visit(`${server.url}/e/${event.code}`, as(server.url, event.teacher));
  await confirm(teacher, 'Top 8 to a final', 'Open the final');
  await teacher.getByRole('heading', { name: 'The final', exact: true }).waitFor();
  const { phase, finalCode } = await event.ask('');
  expect(phase).toBe('closed');
  await recordFinal(server, finalCode, [bob, ada]);
  for (const [who, table] of [
    [ada, 'event-standings'],
    [event.teacher, 'event-grid'],
  ] as const) {
    const page = await visit(`${server.url}/e/${event.code}`, as(server.url, who, PHONE));
    await page.locator(`${table} table`).waitFor();
    expect(await page.locator('results-podium .place-1 bdi').allInnerTexts()).toEqual(['Bob']);
    expect(await page.locator('main').innerText()).not.toMatch(/to (a|the) final/);
    expect(await axeViolations(page)).toEqual([]);
  }
});

test('a homework’s try ends on a finish that leads with its moves, with a graph and a review, unless it was late', async () => {
  const server = await serve();
  const event = await makeEvent(server, { preset: 'homework', puzzles: [{ disks: 2 }] });
  const page = await visit(`${server.url}/e/${event.code}`, as(server.url, player('Sam'), PHONE));
  await act(page, 'Join');
  await act(page, 'Start');
  await playable(page);
  await press(page, 'fkfl', 60);
  await page.locator('finish-screen line-chart').waitFor();
  expect(await page.locator('finish-screen').innerText()).toMatch(
    /^4 moves.*Moves\s+4 \/ 3\s+Time\s+\d+\.\d{3}\s+Wrong turns\s+1/s,
  );
  await link(page, 'Replay').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.locator('finish-screen .primary').click();
  await page.locator('entrant-view').getByText('Solved in 4 moves').waitFor();

  await act(page, 'Try again: 2 disks');
  await playable(page);
  await event.call('POST settings', event.teacher, { closesAtMs: 'now' });
  await page.getByText('A solve now counts as late').waitFor();
  await press(page, 'dfl');
  await page.getByText('Solved in 3 moves, but late').waitFor();
  expect((await event.csv()).map(({ status }) => status)).toEqual(['solved', 'late']);
});
