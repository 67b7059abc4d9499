// The solver's page: what it opens with, its address, and playing a solve.
import { expect, test } from 'vitest';
import { axeViolations, DESKTOP, PHONE } from '../support/browser.js';
import { useSolver } from './solving.js';

const openSolver = useSolver();

const controlsOn = (page) => page.locator('main :is(button, input, select, textarea, a):visible').count();

test('the solver opens with the board, the code and Play, and the rest is two presses away', async () => {
  const { page, press, board, text, address } = await openSolver('disks=2', PHONE, { asOpened: true });
  // The disks' stepper is three of them.
  expect(await controlsOn(page)).toBe(6);
  await text('pre [aria-current]').toContain('hanoi(n - 1, from, spare, to)');
  expect(await axeViolations(page)).toEqual([]);
  await press('Play');
  await board().toBe('CC');
  expect(await controlsOn(page)).toBe(6);

  await press('Step by step');
  await press('To the start');
  await press('More tools');
  await press('Map');
  await address().toBe('?disks=2&panel=map');
  await press('Take over');
  await press('More tools');
  await press('Step by step');
  await board().toBe('CC');
  await address().toBe('?disks=2&move=3');
  expect(await controlsOn(page)).toBe(6);
});

test('an address opens the controls that it speaks of', async () => {
  const { open, text } = await openSolver('', DESKTOP, { asOpened: true });
  for (const [queries, expanded] of [
    [['move=2', 'depth=2', 'speed=8', 'code=java'], 'Step by step'],
    [['disks=8'], ''],
    [['panel=check', 'rules=clockwise', 'from=ABC', 'to=BA'], 'Step by step | More tools'],
  ])
    for (const query of queries) {
      await open(query);
      await text('main [aria-expanded=true]').toBe(expanded);
    }
});

test('a solve can be stepped, scrubbed and played, at any move of up to 64 disks', async () => {
  const { page, open, press, board, text, address } = await openSolver('disks=3');
  await press('Step forward');
  await page.keyboard.press('ArrowRight');
  await board().toBe('ABC');
  await press('Step back');
  await board().toBe('AAC');
  await page.getByLabel('Progress').fill('4');
  await board().toBe('CBB');
  await page.getByLabel('Moves/s').selectOption('16');
  await press('Iteration');
  await address().toBe('?disks=3&move=4&speed=16&panel=iteration');

  await page.reload();
  await board().toBe('CBB');
  expect(await page.getByLabel('Moves/s').inputValue()).toBe('16');
  await press('Play');
  await board().toBe('CCC');
  await page.getByText('Solved in 7 moves').waitFor();

  await open('disks=64&speed=1');
  const number = page.getByLabel('Move number');
  await text('.readout p').toContain('585 billion years');
  await number.fill('9223372036854775808');
  await number.press('Enter');
  await board().toBe(`C${'B'.repeat(63)}`);
  await number.fill('18446744073709551616');
  await number.press('Enter');
  await text('.toast').toContain('from 0 to 18,446,744,073,709,551,615');
  expect(await number.inputValue()).toBe('9,223,372,036,854,775,808');
  await press('Play');
  await board().not.toBe(`C${'B'.repeat(63)}`);
  await press('Pause');
  expect(await number.inputValue()).toMatch(/^9,223,372,036,854,775,8(09|[1-9]\d)$/);
});

test('Space plays and pauses whatever was clicked last, and presses a button reached with Tab', async () => {
  const { page, press, board, text } = await openSolver('disks=7&speed=0.5');
  const playsAndPauses = async () => {
    for (const name of ['Pause', 'Play']) {
      await page.keyboard.press('Space');
      await page.getByRole('button', { name, exact: true }).waitFor();
    }
  };
  await press('More disks');
  await playsAndPauses();
  expect(await page.getByLabel('Number of disks').inputValue()).toBe('8');
  await page.getByLabel('Progress').click();
  await playsAndPauses();
  await page.getByLabel('Move number').fill('3');
  await page.keyboard.press('Enter');
  await playsAndPauses();

  await press('To the start');
  await press('Recursion');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await text('.tabs [aria-pressed=true]').toBe('Iteration');
  await board().toBe('A'.repeat(8));
});

test('an address that is bad, or has nothing to solve, says so on a working page', async () => {
  const { open, board, text } = await openSolver('disks=65&move=99999&speed=-1&panel=nope');
  await text('.toast').toContain('from 1 to 64');
  await board().toBe('CCCC');

  await open('from=CCC');
  await text('.caption').toBe('Every disk is on C already.');
});

test.each([
  ['light', DESKTOP],
  ['dark', PHONE],
])('every panel is accessible and fits, in %s', async (colorScheme, device) => {
  const { page, open, press } = await openSolver('disks=64&move=1000', { ...device, colorScheme });
  for (const button of [
    'Recursion',
    'Iteration',
    'Map',
    'Arrange',
    'Scramble',
    'The plan',
    'Check',
    'Check and play',
    'Take over',
  ]) {
    await press(button);
    expect(await axeViolations(page), button).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth'), button).toBe(device.viewport.width);
  }
  await open('disks=5&move=20');
  await page.getByRole('img', { name: 'Tree of' }).waitFor();
  expect(await axeViolations(page), 'the call tree').toEqual([]);
});
