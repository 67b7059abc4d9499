import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations, LAN_HOST, PHONE, useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

const visit = useBrowser();
/** On a plain-HTTP LAN address, as in a classroom, where there is no service worker. */
const open = async (path: string, device?) =>
  visit(`${(await serve()).url.replace('127.0.0.1', LAN_HOST)}/${path}`, device);

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const stars = (page: Page) => page.locator('.outcome').getAttribute('aria-label');
const knowsRules = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('hanoi-race:preferences'))?.knowsRules ?? false);

/** Each is a peg's key: `13` moves from A to C. */
async function play(page: Page, keys: string) {
  await page.locator('hanoi-board[interactive]').waitFor();
  await page.keyboard.type(keys.replaceAll(' ', ''));
}

/** Does what one hint says, knowing nothing else. Resolves to false once the lesson is over. */
async function followHint(page: Page) {
  const next = await page.waitForSelector('.outcome, hanoi-board[interactive], .choices');
  if (await next.evaluate((element) => element.matches('.outcome'))) return false;
  if (await next.evaluate((element) => element.matches('.choices'))) {
    await button(page, 'Hint').press('Enter');
    const terms = (await page.locator('.advice').innerText()).match(/\d+/g);
    await button(page, String(terms.reduce((sum, term) => sum + Number(term), 0))).press('Enter');
    return true;
  }
  await page.keyboard.press('h');
  const { from, to, words } = await next.evaluate(({ shadowRoot }) => {
    const pegs = Array.from(shadowRoot.querySelectorAll('.peg'));
    const [from, to] = ['.from', '.to'].map((arrow) => pegs.findIndex((peg) => peg.matches(arrow)));
    return { from, to, words: shadowRoot.querySelector('.caption').textContent.trim() };
  });
  expect(words).toMatch(new RegExp(` ${'ABC'[to]}\\.$`));
  await page.keyboard.type(`${from + 1}${to + 1}`);
  return true;
}

test('every lesson is solved from its hints alone, and the last leads to practice', async () => {
  const page = await open('learn', PHONE);
  await link(page, 'Start').tap();
  for (let step = 1; step <= 12; step++) {
    await page.getByRole('progressbar', { name: `Step ${step} of 12` }).waitFor();
    expect(await knowsRules(page)).toBe(step > 4);
    while (await followHint(page));
    expect(await stars(page)).toBe('2 of 3 stars');
    if (step === 11) expect(await axeViolations(page)).toEqual([]);
    await link(page, step < 12 ? 'Next step' : 'Go and practise').press('Enter');
  }
  await page.waitForURL(/\/practice/, { waitUntil: 'commit' });
  await page.goto(new URL('learn', page.url()).href);
  await page.getByText('24 of 36 stars').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

test('a slip costs a star, the best stars are kept, and a step that is none shows them all', async () => {
  const page = await open('learn?step=4');
  await play(page, '13');
  await button(page, 'Undo').click();
  await button(page, 'Hint').click();
  await page.locator('hanoi-board').getByText('2 must go to C, so 1 must go to B.').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await play(page, '12 13 23');
  expect(await stars(page)).toBe('1 of 3 stars');
  await button(page, 'Try again').dblclick();
  await play(page, '12 13 23');
  expect(await stars(page)).toBe('3 of 3 stars');
  await page.reload();
  await play(page, '13 12 32 21 23 13');
  expect(await stars(page)).toBe('2 of 3 stars');

  await page.goto(page.url().replace('step=4', 'step=8'));
  await play(page, '12');
  await page.locator('hanoi-board').getByText('Not that peg.').waitFor();
  await play(page, '13');
  await page.getByText('Towers done: 1 of 5').waitFor();

  await page.goto(page.url().replace('step=8', 'step=13'));
  await link(page, /Two disks 3 of 3 stars/).waitFor();
});
