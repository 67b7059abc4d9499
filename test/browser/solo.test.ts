import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { button, caption, drawn, expectDrawn, figure, playable, press, solveKeys } from './playing.js';

const visit = useBrowser();

async function solo(query) {
  const page = await visit(`${(await serve()).url}/solo?${query}`);
  await playable(page);
  return page;
}

test('the clock runs from the first move, and the result is set against the best so far', async () => {
  const page = await solo('disks=2');
  const result = () => page.getByRole('region', { name: 'Result' }).innerText();
  let nowMs = 0;
  const solveIn = async (ms, keys = solveKeys(2)) => {
    await page.clock.setFixedTime((nowMs += 60_000));
    await press(page, ['r', keys[0]]);
    await page.clock.setFixedTime(nowMs + ms);
    await press(page, keys.slice(1));
  };
  expect(await figure(page, 'Time')).toBe('0.0');
  await solveIn(2345);
  expect(await result()).toMatch(/2\.345\s+Your first time.*3 moves, the minimum/s);
  await page.reload();
  await playable(page);
  await solveIn(2500);
  expect(await result()).toContain('+0.155 on your best');
  await solveIn(900, [...'dhfl']);
  expect(await result()).toContain('sets no best');
  await solveIn(2000);
  expect(await result()).toContain('−0.345: a new best');
});

test('r resets at once, and the clock can be hidden', async () => {
  const page = await solo('disks=4');
  await button(page, 'Hide clock').click();
  await press(page, 'dfl');
  expect(await figure(page, 'Time')).toBe('–');
  await press(page, 'r');
  expect([await drawn(page), await figure(page, 'Moves')]).toEqual(['AAAA', '0 / 15']);
});

test('a wrong move is counted as wasted, undo counts too, and the hint leads on', async () => {
  const page = await solo('disks=3');
  await press(page, 'd');
  expect(await figure(page, 'Wasted')).toBe('1');
  await press(page, 'uuh');
  await expectDrawn(page, 'AAA');
  expect([await figure(page, 'Wasted'), await figure(page, 'Moves')]).toEqual(['2', '2 / 7']);
  expect(await caption(page)).toBe('Move disk 1 from A to C: that clears the way for disk 2 to reach B.');
});

test('?from= sets the position, which a restart returns to', async () => {
  const page = await solo('from=abb');
  await press(page, 'fr');
  expect([await drawn(page), await figure(page, 'Moves')]).toEqual(['ABB', '0 / 4']);
});

test.each([
  ['disks=13', '1 to 12 disks'],
  ['disks=two', '1 to 12 disks'],
  ['from=ABX', '"X" is not'],
  ['from=CCC', 'solved already'],
  [`from=${'A'.repeat(13)}`, 'at most 12'],
])('?%s is explained, and gives an ordinary game', async (query, explanation) => {
  const page = await solo(query);
  expect(await page.locator('.toast').innerText()).toContain(explanation);
  expect(await drawn(page)).toBe('AAAA');
});
