import { expect, test } from 'vitest';
import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { serve } from '../support/server.js';
import { act, button, confirm } from './playing.js';

const visit = useBrowser();

const text = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((words) => words.replace(/\s+/g, ' ').trim());
const expectText = (page, selector) => expect.poll(() => text(page, selector));
const tile = (page, name) => page.locator('rival-boards li', { hasText: name });

const countInView = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll(
      (elements) =>
        elements
          .map((element) => element.getBoundingClientRect())
          .filter(
            ({ top, left, right, bottom }) =>
              top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight,
          ).length,
    );

test('/watch goes from a recent solve to bots to a public race, and never shows a private one', async () => {
  const { url, call, ask, record } = await serveRecords();
  const [listed, unlisted] = [player('Ana'), player('Hidden')];
  await call('PUT me/listing', listed);
  await record([
    { ...unlisted, timeMs: 900 },
    { ...listed, timeMs: 1400 },
  ]);
  const secret = await host(url, { name: 'Private' });
  await secret.start();
  const daily = await join(url, (await ask('POST daily', listed)).code, listed);
  await expect(daily.configure({ listed: true, locked: false })).rejects.toThrow();

  const page = await visit(`${url}/watch`, PHONE);
  await expectText(page, 'h1').toEqual(['Replay A recent solve from the leaderboards']);
  await expectText(page, '.headline').toEqual([`${friendlyName('Ana')} has finished`]);
  await expectText(page, 'h1').toEqual(['Bots Playing in your browser']);

  const ada = await host(url, { listed: true, disks: 4, name: 'Keen Owl' });
  const lin = await join(url, ada.code, { name: 'Calm Yak' });
  await ada.start();
  await expectText(page, 'h1').toEqual([`Live Room ${ada.code}`]);
  await racing(ada, lin);
  await tile(page, 'Calm Yak').waitFor();
  const cheers = [];
  ada.onReaction((...cheer) => cheers.push(cheer));
  await act(page, 'wow');
  await page.locator('rising-cheers').getByText('wow').waitFor();
  await expect.poll(() => cheers).toEqual([[null, 'wow']]);
  // As it fades, axe would find it too faint.
  await page.locator('rising-cheers p').waitFor({ state: 'detached' });

  playBest(ada, 3);
  await expectText(page, '.headline').toEqual(['Keen Owl leads']);
  // Only a clear lead can be taken, so the page must have seen all three moves.
  await expectText(page, '.label small').toEqual(['12 to go', '15 to go']);
  playBest(lin, 7);
  await page.getByText('Calm Yak takes the lead').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  const flashed = tile(page, 'Calm Yak').getByText('Wrong turn').waitFor();
  lin.move(1, 0);
  await flashed;
  expect(await text(page, 'position-map g > title')).toEqual(['Keen Owl', 'Calm Yak']);

  await ada.configure({ listed: false });
  await expectText(page, 'h1').toEqual([expect.stringMatching(/^(Replay|Bots)/)]);
  await until(ada, ({ watchers }) => watchers === 0);
  expect([secret.state.watchers, daily.state.watchers]).toEqual([0, 0]);

  await page.context().setOffline(true);
  await act(page, 'Next');
  await expectText(page, 'h1').toEqual(['Bots Playing in your browser']);
});

test('/watch leaves one person for a duel and an idler among bots, but not their room’s next race', async () => {
  const { url } = await serve();
  const alone = await host(url, { listed: true, disks: 10, botPace: 8 });
  await alone.start();
  const page = await visit(`${url}/watch`);
  const expectRoom = ({ code }) => expectText(page, 'h1').toEqual([`Live Room ${code}`]);
  await expectRoom(alone);

  const ada = await host(url, { listed: true });
  await join(url, ada.code, { name: 'Lin' });
  await ada.start();
  await expectRoom(ada);

  let aheadMs = 0;
  const skip = (ms) => page.clock.setSystemTime(Date.now() + (aheadMs += ms));
  await skip(26_000);
  await expectRoom(alone);
  // Fifteen seconds on, the bot still moves. Fifteen more, and its person has not moved for thirty.
  await skip(15_000);
  const toGo = async () => Math.min(...(await text(page, '.label small')).map((words) => parseInt(words)));
  await expect.poll(toGo).toBeLessThan((await toGo()) - 1);
  await expectRoom(alone);
  await skip(15_000);
  await expectText(page, 'h1').toEqual(['Bots Playing in your browser']);

  await ada.end();
  await final(ada);
  await ada.start();
  await expectRoom(ada);
});

test('the projector takes a class of 40 from the invitation to the podium', async () => {
  const { url } = await serve();
  const ada = await host(url, { seats: 40, watch: true, disks: 4 });
  const pupils = [];
  for (let seat = 0; seat < 40; seat++) pupils.push(await join(url, ada.code, { name: `Pupil ${seat}` }));
  const page = await visit(`${url}/r/${ada.code}?projector`);
  await page.getByAltText('QR code').waitFor();
  expect(await page.locator('.code').innerText()).toBe(ada.code);
  await ada.start();
  await racing(...pupils);
  for (const [seat, moves] of [
    [9, 13],
    [4, 11],
    [30, 8],
    [20, 5],
    [21, 5],
  ])
    playBest(pupils[seat], moves);
  await expectText(page, 'rival-boards bdi').toEqual(['Pupil 9', 'Pupil 4', 'Pupil 30', 'Pupil 20']);
  expect(await countInView(page, 'race-track li')).toBe(40);
  const marks = await page
    .locator('race-track div > svg g')
    .evaluateAll((shapes) => shapes.map((shape) => shape.getAttribute('class') + shape.innerHTML));
  expect(new Set(marks).size).toBe(40);

  await act(page, 'All boards');
  await expect.poll(() => countInView(page, 'mini-board')).toBe(40);
  await tile(page, 'Pupil 7').getByRole('button', { name: 'Pin Pupil 7' }).dblclick();
  await expectText(page, 'rival-boards bdi').toEqual(['Pupil 7', 'Pupil 9', 'Pupil 4', 'Pupil 30']);
  await act(page, 'Hide boards');
  await page.getByText('The boards are hidden').waitFor();
  expect([
    await countInView(page, '[data-seat], position-map'),
    await countInView(page, 'race-track li'),
  ]).toEqual([0, 40]);
  await page.reload();
  await page.getByText('The boards are hidden').waitFor();

  for (const seat of [9, 4, 30, 20]) {
    playBest(pupils[seat]);
    await until(ada, ({ seats }) => seats[seat].place);
  }
  await ada.end();
  await expectText(page, 'results-podium bdi').toEqual(['Pupil 9', 'Pupil 4', 'Pupil 30']);
  expect(await page.locator('finish-replay').count()).toBe(0);
  await act(page, 'Hide boards');
  await expectText(page, 'finish-replay bdi').toEqual(['Pupil 9']);
  await ada.remove(pupils[9].state.you);
  await expectText(page, 'results-podium bdi').toEqual(['Pupil 4', 'Pupil 30', 'Pupil 20']);
  await join(url, ada.code, { name: 'Lin' });
  await expectText(page, 'people-list ul').toEqual([expect.stringMatching(/Pupil 4 1 win.*Lin/)]);
  expect(await page.locator('main').innerText()).not.toContain('Pupil 9');
  expect(await axeViolations(page)).toEqual([]);
});

test.each([
  [2, 55],
  [4, 40],
  [40, 36],
])(
  'a 1080p projector gives %i racers disks of over %i px, and shows progress once',
  async (seats, diskPx) => {
    const { url } = await serve();
    const ada = await host(url, { seats, watch: true, disks: 5 });
    for (let seat = 0; seat < seats; seat++) await join(url, ada.code, { name: `Pupil ${seat}` });
    await ada.start();
    const page = await visit(`${url}/r/${ada.code}?projector`, { viewport: { width: 1920, height: 1080 } });
    const heightOf = async (selector) => (await page.locator(selector).first().boundingBox()).height;
    await expect.poll(() => heightOf('rival-boards .disk')).toBeGreaterThan(diskPx);
    expect(await heightOf('rival-boards')).toBeGreaterThanOrEqual(0.6 * 1080);
    expect(await page.getByText('31 to go').filter({ visible: true }).count()).toBe(seats);
    const graphs = () => countInView(page, '.live-chart, position-map');
    expect(await graphs()).toBe(seats === 2 ? 2 : 0);
    await act(page, 'Chart');
    await expect.poll(graphs).toBe(seats === 2 ? 0 : 2);
    expect(await heightOf('rival-boards')).toBeGreaterThanOrEqual(0.6 * 1080);
  },
);

test('between races a watcher gets the podium and the finish, and their cheer reaches the projector', async () => {
  const { url } = await serve();
  const ada = await host(url, { seats: 2, disks: 2 });
  const lin = await join(url, ada.code, { name: 'Lin' });
  await ada.start();
  await racing(ada, lin);
  playBest(lin);
  await until(ada, ({ seats }) => seats[1].place);
  playBest(ada);
  await final(ada);
  const page = await visit(`${url}/r/${ada.code}?watch`, { ...PHONE, reducedMotion: 'reduce' });
  const projector = await visit(`${url}/r/${ada.code}?projector`);
  await expectText(page, 'results-podium bdi').toEqual(['Lin', 'Ada']);
  expect(await axeViolations(page)).toEqual([]);

  await page.locator('finish-replay').getByRole('button', { name: 'Play' }).click();
  const positions = await page.locator('hanoi-board').evaluate(async (board) => {
    const seen = new Map();
    while (seen.size < 4) {
      seen.set(board.position.join(''), true);
      await new Promise(requestAnimationFrame);
    }
    return [...seen.keys()];
  });
  // Smallest disk first: the finished tower, and then the solve from its start.
  expect(positions).toEqual(['22', '00', '10', '12']);

  await projector.locator('results-podium').waitFor();
  await act(page, 'well played');
  await expectText(projector, 'rising-cheers').toEqual(['👏 well played']);
  await ada.configure({ reactions: false });
  await page.getByRole('group', { name: 'React' }).waitFor({ state: 'detached' });
});

test('a host runs a match from the projector, which keeps a picture from those who wait', async () => {
  const { url } = await serve();
  const teacher = player('Teacher');
  const settings = { rounds: 2, headStarts: true, puzzle: 'picture', winner: 'fewest' };
  const own = await host(url, { ...teacher, ...settings, watch: true });
  const [ada, lin] = [await join(url, own.code, { name: 'Ada' }), await join(url, own.code, { name: 'Lin' })];
  await own.setPace(ada.state.you, 2);
  await own.setPace(lin.state.you, 20);
  const page = await visit('about:blank');
  await page.addInitScript(
    (identity) => localStorage.setItem('hanoi-race:identity', JSON.stringify(identity)),
    teacher,
  );
  await page.goto(`${url}/r/${own.code}?projector`);
  await page
    .getByText('Next: Match of 2 rounds · 3 disks · Picture · Fewest moves win · Head starts')
    .waitFor();
  await page.locator('people-list').getByText('Lin').waitFor();
  expect(await page.getByRole('button', { name: /^Rename/ }).count()).toBe(0);
  await act(page, 'Start match');
  await page.getByText('The puzzle stays hidden until everyone has started').waitFor();
  expect(await page.locator('[data-seat], position-map, .wanted').count()).toBe(0);
  await page.getByRole('img', { name: /goal/i }).waitFor();
  const { startsAtMs, racers } = lin.state.race;
  expect(lin.now() + 100).toBeGreaterThan(startsAtMs + racers[1].startDelayMs);

  playBest(ada, 2);
  await expectText(page, '.label small').toEqual([
    expect.stringMatching(/^2 moves/),
    expect.stringMatching(/^0 moves/),
  ]);
  await act(page, 'Manage');
  await page.getByRole('dialog').getByText('Lin').first().waitFor();
  await act(page, 'Close');
  playBest(ada);
  await confirm(page, 'End race');
  await final(ada);
  await expectText(page, '.match-score li').toEqual(['Ada 2 points', 'Lin 0 points']);
  expect(await text(page, '.outcome h2')).toEqual(['Ada won the round']);
  await page.getByText('Next: Round 2 of 2').waitFor();
  await button(page, 'Start round 2').waitFor();
});

test('a late watcher follows a duel on four pegs, and takes a seat for the next race', async () => {
  const { url } = await serve();
  const ada = await host(url, { seats: 3, rules: 'four-pegs', rounds: 2 });
  const lin = await join(url, ada.code, { name: 'Lin' });
  await ada.start();
  await racing(ada, lin);
  playBest(lin, 2);
  const page = await visit(`${url}/r/${ada.code}?watch`, { ...PHONE, colorScheme: 'dark' });
  await expectText(page, '.headline').toEqual(['Lin leads']);
  expect(await page.locator('position-map').count()).toBe(0);
  await expect.poll(() => page.locator('path.unseen').count()).toBe(1);
  await act(page, 'Join in');
  await page.getByText('You are in the next race').waitFor();
  playBest(ada);
  await expectText(page, '.headline').toEqual(['Ada won the round']);
  await page.locator('.falling-disks').waitFor();
  await expectText(page, '.clock').toEqual([expect.stringMatching(/^\d+ s left$/)]);
  expect(await axeViolations(page)).toEqual([]);
});
