import { expect, test } from 'vitest';
import { axeViolations, DESKTOP, PHONE } from '../support/browser.js';
import { useSolver } from './solving.js';

const openSolver = useSolver();
const TWO_DISKS = 'A->B\nA->C\nB->C';

async function openChecker(query = 'panel=check&speed=16', options = DESKTOP) {
  const { page, press, board } = await openSolver(query, options, { asOpened: true });
  const status = page.locator('move-list-form').getByRole('status');
  return {
    page,
    status,
    press,
    board,
    list: page.getByLabel('Paste or drop'),
    disks: page.getByLabel('Disks in your tower'),
    verdict: () => expect.poll(async () => (await status.innerText()).replace(/\s+/g, ' ').trim()),
  };
}

test('a pasted list is played up to its illegal move, which is explained', async () => {
  const { page, list, press, board, verdict } = await openChecker();
  await list.fill('<b>My moves</b>\n1 3\n1 2\n1 3\n3 2');
  for (const key of ['A', 'X', 'V']) await page.keyboard.press(`ControlOrMeta+${key}`);
  await verdict().toContain('Move 3 (line 4) is A->C. The larger disk 3 cannot go on the smaller disk 1');
  await board().toBe('ABC');

  await list.fill('A->B\nA->\nB->C');
  await press('Check and play');
  await verdict().toContain('No verdict. Line 2');
});

test('a solve before the list is not played', async () => {
  const { list, press, board, verdict } = await openChecker();
  await list.fill(`Recursive:\n${TWO_DISKS}\nIterative:\n${TWO_DISKS}`);
  await press('Check and play');
  await verdict().toContain('Optimal for 2 disks. It has 3 moves');
  await board().toBe('CC');
});

test('the number of disks is used and kept, and a verdict goes when it or the list changes', async () => {
  const { list, disks, press, board, verdict } = await openChecker();
  await disks.fill('3');
  await list.fill(TWO_DISKS);
  await press('Check and play');
  await verdict().toContain('Unfinished. 3 disks, 3 moves');
  await board().toBe('ACC');
  expect(await disks.inputValue()).toBe('3');

  await disks.fill('2');
  await verdict().toBe('');
  await disks.press('Enter');
  await verdict().toContain('Optimal. 2 disks');
  await list.press('Backspace');
  await verdict().toBe('');
  expect(await disks.inputValue()).toBe('2');

  await disks.fill('65');
  await press('Check and play');
  await verdict().toContain('from 1 to 64');
});

test('a doubt is settled in the fields, which a button fills in', async () => {
  const { page, list, press, board, verdict } = await openChecker();
  const settle = async (text, doubt) => {
    await list.fill(text);
    await press('Check and play');
    await verdict().toContain(doubt);
    await page.getByRole('button', { name: 'Check with this' }).dblclick();
    await verdict().toContain('Optimal for 2 disks.');
  };
  await settle('A->C\nA->B\nC->B', 'The tower ends on B, but the goal is C.');
  await board().toBe('BB');
  await page.getByLabel('Goal peg').selectOption('Automatic');
  await verdict().toBe('');

  await settle('2 1\n3 1\n3 2', 'names its target first');
  const pattern = page.getByLabel('Pattern of a move');
  expect(await pattern.inputValue()).toBe('{to} {from}');
  expect(await axeViolations(page)).toEqual([]);
  await pattern.fill('{to}');
  await pattern.press('Enter');
  await verdict().toContain('No verdict. A pattern is one short line.');

  await pattern.fill('#{disk} leaves {from} for {to}');
  await page.getByLabel('Pegs, from start to goal').fill('oak, elm, ash');
  await settle('#2 leaves oak for elm\n#1 leaves oak for ash\n#2 leaves elm for ash', 'upside down');
  expect(await page.getByLabel('Disks are numbered from the largest').isChecked()).toBe(true);
});

test('a list is checked under the chosen rules, and between the arranged ends if asked', async () => {
  const { page, list, press, board, verdict } = await openChecker(
    'rules=four-pegs&from=DB&panel=check&speed=16',
  );
  await list.fill('B->D');
  await press('Check and play');
  await verdict().toContain('There is no disk on B.');
  await page.getByLabel('The list goes from DB to DD').check();
  await verdict().toBe('');
  await press('Check and play');
  await verdict().toContain('Optimal. 2 disks, 1 move.');
  await board().toBe('DD');

  await page.getByRole('combobox', { name: 'Rules' }).selectOption('Neighbours');
  await verdict().toBe('');
  await list.fill(TWO_DISKS);
  await press('Check and play');
  await verdict().toContain('Move 2 (line 2) is A->C. A disk cannot jump between A and C.');
});

test('on a phone, the verdict on a UTF-16 file lands on the screen', async () => {
  const { page, status, list, verdict } = await openChecker(undefined, PHONE);
  const text = TWO_DISKS.replaceAll('->', '→');
  const buffer = Buffer.from(`\ufeff${text}`, 'utf16le');
  await page.getByLabel('Open a file').setInputFiles({ name: 'moves.txt', mimeType: 'text/plain', buffer });
  await verdict().toContain('Optimal for 2 disks.');
  expect(await list.inputValue()).toBe(text);
  await expect
    .poll(async () => {
      const { y, height } = await status.boundingBox();
      return y >= 0 && y + height <= PHONE.viewport.height;
    })
    .toBe(true);
  expect(await axeViolations(page)).toEqual([]);
});

test('a file dropped on any panel is played, up to the limit of 2^20 moves', async () => {
  const { page, press, board, verdict } = await openChecker('disks=5');
  const drop = async (lastLine) => {
    const dataTransfer = await page.evaluateHandle((last) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(['A->B\nB->A\n'.repeat(2 ** 19 - 1), 'A->B\nB->C\n', last], 'moves.txt'));
      return transfer;
    }, lastLine);
    await page.dispatchEvent('h1', 'drop', { dataTransfer });
  };
  await drop('');
  await verdict().toContain('Solved for 1 disk. It has 1,048,576 moves');
  await press('To the end');
  await board().toBe('C');
  await drop('C->A');
  await verdict().toContain('limit of 1,048,576 moves');
});
