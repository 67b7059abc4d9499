// Positions that the visitor makes in the solver: arranged, typed or played by hand.
import { expect, test } from 'vitest';
import { DESKTOP, PHONE } from '../support/browser.js';
import { useSolver } from './solving.js';

const openSolver = useSolver();

test('Arrange changes the position on the board, which the plan solves, and no panel loses the move number', async () => {
  const { page, open, press, board, text, address } = await openSolver('disks=3&panel=arrange&speed=16');
  await press('2 on A');
  await board().toBe('ABA');
  await address().toContain('from=ABA');
  await page.getByRole('textbox', { name: 'Start' }).fill('bca');
  await press('The plan');
  await text('.steps li').toBe(
    'Disk 1 from A to B 1 move | Disk 2 from C to A 2 moves | Disk 3 from B to C 4 moves',
  );
  await press('Arrange');
  await press('Solve it');
  await board().toBe('CCC');

  await open('disks=3&move=4&speed=16');
  await press('Check');
  await expect.poll(() => page.getByLabel('Number of disks').count()).toBe(0);
  await page.locator('textarea').fill('A->B\nA->C\nB->C');
  await press('Check and play');
  await text('.caption').toBe('Played 3 moves of the list.');
  for (const panel of ['Arrange', 'Iteration', 'Recursion', 'Arrange']) {
    await press(panel);
    await board().toBe('CBB');
    expect(await page.getByLabel('Move number').inputValue(), panel).toBe('4');
  }
  await press('1 on B');
  await board().toBe('CBC');
});

test.each([
  ['desktop', DESKTOP],
  ['phone', PHONE],
])('one click solves a typed position, and none solves a bad one, on a %s', async (_, device) => {
  const { page, board, text, address } = await openSolver('disks=3&panel=arrange&speed=1000', device);
  const field = page.getByRole('textbox', { name: 'Start' });
  const solve = () => page.getByRole('button', { name: 'Solve it' }).click({ delay: 50 });
  await field.fill('BXA');
  await solve();
  await text('arrange-form [role=alert]').toContain('one of A, B, or C for each disk');
  expect(await field.inputValue()).toBe('BXA');
  await text('.tabs [aria-pressed=true]').toBe('Arrange');
  await board().toBe('AAA');

  await field.clear();
  await field.pressSequentially('bca bca bc');
  await solve();
  await board().toBe('CCCCCCCC');
  await address().toContain('from=BCABCABC');
});

test('a person takes over and hands back, and each is credited with their own moves', async () => {
  const { page, open, press, board, text, address } = await openSolver('disks=3&move=4&speed=16');
  await press('Take over');
  for (const key of '2332') await page.keyboard.press(key);
  await text('.show .field p').toBe('2 moves by hand, 2 extra. 3 to go.');
  await page.keyboard.press('u');
  await board().toBe('CBC');
  await press('Undo');
  await board().toBe('CBB');
  await page.keyboard.press('l');
  await press('Hand back');
  await board().toBe('CCC');
  await text('.caption').toBe('Solved with 1 move by hand, 1 extra, and 3 by the solver.');

  await open('disks=3&move=4&speed=16');
  await press('Take over');
  await press('Hand back');
  await text('.caption').toBe('Solved in 7 moves, the minimum.');
  await address().toBe('?disks=3&move=7&speed=16');

  await open('disks=2');
  await press('Take over');
  for (const key of 'fkfl') await page.keyboard.press(key);
  await press('Hand back');
  await text('.caption').toBe('Solved with 4 moves by hand, 1 extra.');
  await address().toBe('?disks=2&move=3');
  await press('Take over');
  await board().toBe('AA');
});

test('other rules, a start and a goal are chosen, explained, and played by hand and by the solver', async () => {
  const { page, press, board, text, address } = await openSolver('disks=12&speed=16');
  const rules = page.getByRole('combobox', { name: 'Rules' });
  await rules.selectOption('Four pegs');
  await text('.tabs button').toBe('The choices | Arrange | Check');
  await text('.now').toContain('Moves still needed: 49.');
  await rules.selectOption('Clockwise');
  await press('Arrange');
  await page.getByRole('textbox', { name: 'Start' }).fill('AA');
  await page.getByRole('textbox', { name: 'Goal' }).fill('B');
  await text('arrange-form [role=alert]').toContain('as many disks as the start');
  await page.getByRole('textbox', { name: 'Goal' }).fill('BA');
  await address().toContain('rules=clockwise&to=BA');
  await page.reload();
  await press('The choices');
  await text('.steps li').toBe('Disk 1 from A to B leaves 3');

  await press('Take over');
  for (const key of '13122331') await page.keyboard.press(key);
  await text('.show .field p').toBe('3 moves by hand, 3 extra. 4 to go.');
  await press('Undo');
  await board().toBe('AC');
  await press('Hand back');
  await text('.caption').toBe('Solved with 2 moves by hand, no extra move, and 2 by the solver.');
  await board().toBe('BA');
});
