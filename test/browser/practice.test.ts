import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { button, caption, expectDrawn, figure, playable, press, resultRows, solveKeys } from './playing.js';

const visit = useBrowser();

test('one click starts a race against the bot, with undo, hints, wasted moves and a way back', async () => {
  const { url } = await serve();
  const page = await visit(url);
  await page.getByRole('link', { name: 'Race the bot' }).click();
  await playable(page);
  expect(await page.title()).toBe('Racing: Practice · hanoi-race');
  await press(page, 'fuh');
  await expect.poll(() => caption(page)).toContain('Move disk 1 from A to B');
  expect(await figure(page, 'Wasted')).toBe('2');
  await press(page, 'd');

  await page.reload();
  await playable(page);
  await expectDrawn(page, 'AAAB');
  await press(page, solveKeys(4).slice(1));
  const own = (await resultRows(page)).find(([, name]) => name.includes('with a hint'));
  expect(own[3]).toBe('17 +2');

  await page.goBack();
  await button(page, 'Make a room').waitFor();
  await page.goForward();
  expect(await resultRows(page)).toContainEqual(own);
  await press(page, 'r');
  await playable(page);
  await expectDrawn(page, 'AAAA');
});

test('one key restarts, and the disks and the pace can be changed in the middle of a race', async () => {
  const page = await visit(`${(await serve()).url}/practice?disks=5`);
  await playable(page);
  await press(page, 'f1');
  await expectDrawn(page, 'AAAaC');
  await press(page, 'r');
  await expectDrawn(page, 'AAAAA');
  await button(page, 'More disks').click();
  await expectDrawn(page, 'AAAAAA');
  expect(page.url()).toMatch(/practice\?disks=6$/);
  await playable(page);

  for (let step = 0; step < 10; step++) await button(page, 'Faster bot').click();
  await page.getByText('Bot 12/s').waitFor();
  // At its first pace the bot would need a minute.
  await expect.poll(() => page.locator('race-track .finished', { hasText: 'Bot 1' }).count()).toBe(1);
});

test.each(['practice', 'solo'])('in %s, a hint takes the place of a complaint', async (game) => {
  const page = await visit(`${(await serve()).url}/${game}?disks=3`);
  await playable(page);
  for (let round = 0; round < 2; round++) {
    await press(page, 's');
    await expect.poll(() => caption(page)).toContain('no disk on B');
    await press(page, 'h');
    await expect.poll(() => caption(page)).toContain('Move disk 1 from A to C');
  }
});
