// How the solver explains the recursion and the iteration.
import { expect, test } from 'vitest';
import { PHONE } from '../support/browser.js';
import { useSolver } from './solving.js';

const openSolver = useSolver();

test('the recursion steps like a debugger, keeps its depth in the address, and follows the goal to any peg', async () => {
  const { page, open, press, board, text, address } = await openSolver('disks=4');
  await text('pre [aria-current]').toContain('hanoi(n - 1, from, spare, to)');
  await press('Step into');
  await text('.steps li').toBe('hanoi(4, A, C, B) parking | hanoi(3, A, B, C) parking');
  await board().toBe('AAAA');
  await press('Step over');
  await board().toBe('AACC');
  await text('pre [aria-current]').toBe('move(n, from, to);');
  await press('Step into');
  await text('.steps li').toBe('hanoi(4, A, C, B) parking | hanoi(3, A, B, C) bringing back');
  await press('Step out');
  await board().toBe('ABBB');
  await text('.steps li').toBe('hanoi(4, A, C, B) moving');
  await press('Step out');
  await text('.now').toContain('Every call has returned');

  await open('disks=4');
  await press('Step into');
  await press('Step into');
  await address().toBe('?disks=4&depth=3');
  await page.reload();
  await text('.steps code').toBe('hanoi(4, A, C, B) | hanoi(3, A, B, C) | hanoi(2, A, C, B)');
  await press('To the start');
  await text('.steps code').toBe('hanoi(4, A, C, B)');
  await address().toBe('?disks=4');
  await press('Step into');
  await press('Step forward');
  await press('Step back');
  await text('.steps code').toBe('hanoi(4, A, C, B)');

  await open('to=BBB');
  await text('.steps code').toBe('hanoi(3, A, B, C)');
});

test('the recursion is shown in Python and Java too, on the same step', async () => {
  const { page, press, text, address } = await openSolver('disks=3&move=4', PHONE);
  await press('Python');
  await text('pre [aria-current]').toBe('hanoi(n - 1, spare, target, source)');
  await address().toBe('?disks=3&move=4&code=python');
  await page.reload();
  await text('pre').toMatch(/^def hanoi/);
  await press('Java');
  await text('pre').toMatch(/^static void hanoi/);
  await text('pre [aria-current]').toBe('if (n > 1) hanoi(n - 1, spare, to, from);');
  for (const language of ['JavaScript', 'Python', 'Java']) {
    await press(language);
    expect(await page.locator('pre').evaluate((pre) => pre.scrollWidth - pre.clientWidth), language).toBe(0);
  }
});

test('the call tree of a small tower follows a real recursion, step by step', async () => {
  const { page, press } = await openSolver('disks=3');
  const labels = [];
  let returned = 0;
  (function hanoi(disks, running) {
    const stop = () => labels.push(`Tree of 7 calls: ${returned} returned, ${running} running`);
    for (const step of disks > 1 ? ['call', 'move', 'call'] : ['move']) {
      stop();
      if (step === 'call') hanoi(disks - 1, running + 1);
    }
    returned++;
  })(3, 1);
  for (const label of [...labels, 'Tree of 7 calls: 7 returned, 0 running']) {
    await expect
      .poll(() => page.getByRole('img', { name: 'Tree of' }).getAttribute('aria-label'))
      .toBe(label);
    await page.getByText('Step into').click({ force: true });
  }
  for (let more = 0; more < 3; more++) await press('More disks');
  await expect.poll(() => page.getByRole('img', { name: 'Tree of' }).count()).toBe(0);
});

test('the iteration shows the round of the smallest disk, and why the move in between is forced', async () => {
  const { press, text } = await openSolver('disks=3&panel=iteration');
  await text('.round b').toBe('A→C→B→A');
  await press('Step forward');
  await text('.now').toContain('B is empty, so disk 2 must go from A to B');
  await press('More disks');
  await text('.round b').toBe('A→B→C→A');
});
