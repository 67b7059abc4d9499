import { expect, test } from 'vitest';
import { axeViolations, DESKTOP, PHONE, useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { misfitsOn } from './text-fit.js';

const visit = useBrowser();

const SOLVER = `function hanoi(n, source, target, spare) {
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  move(source, target);
  hanoi(n - 1, spare, target, source);
}`;
const PRINTING = `def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print("Disk", n, "from", a, "to", c)
        hanoi(n - 1, b, c, a)

hanoi(int(input("How many? ")), "A", "B", "C")`;

function workOn(page) {
  const editor = page.getByRole('textbox', { name: 'Program' });
  const words = async (selector) =>
    (await page.locator(selector).allInnerTexts()).join(' | ').replace(/\s+/g, ' ');
  return {
    editor,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    text: (selector, timeout = 20_000) => expect.poll(() => words(selector), { timeout }),
    source: () => expect.poll(async () => (await page.locator('.cm-line').allTextContents()).join('\n')),
    async write(source) {
      await editor.press('ControlOrMeta+A');
      await page.keyboard.insertText(source);
    },
  };
}

test('a learner finds a mistake, mends it, keeps the program and shares it', async () => {
  const { url } = await serve();
  const page = await visit(`${url}/learn`, { ...DESKTOP, reducedMotion: 'reduce' });
  const { editor, press, text, source, write } = workOn(page);
  // The first run must not need the network.
  const parser = page.waitForResponse(/instrument/);
  await page.getByRole('link', { name: 'Write a solver' }).click();
  await parser;
  await page.getByRole('link', { name: '3. Any tower' }).click();
  await press('Hint 1 of 3');
  await text('.hints li').toMatch(/^You moved three disks[^|]*$/);

  await write(SOLVER.replace('source, spare, target', 'source, target, spare'));
  await editor.press('Control+Enter');
  await text('.verdict').toMatch(/^Fails with 2 disks.*Two pegs are swapped/);
  await text('.cm-line.wrong').toContain('move(source, target);');
  await text('.steps li').toBe('hanoi(2, "A", "C", "B")');
  await press('Step back');
  await page.keyboard.press('ArrowLeft');
  await text('.now').toContain('Disk 1 from A to C');
  await text('.steps li').toBe('hanoi(2, "A", "C", "B") | hanoi(1, "A", "C", "B")');
  await page.getByRole('img', { name: 'Tree of 7 calls: 1 returned, 2 running' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);

  // Tab indents for someone who is writing, but never holds them.
  await editor.click();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await text('button:focus').toBe('Hint 2 of 3');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+Tab');
  await text('button:focus').toBe('Run');

  await write(SOLVER);
  await press('Run');
  await text('.verdict').toMatch(/^Passed/);
  await page.getByRole('link', { name: 'Next task' }).click();
  await source().toContain('function minimum(n)');
  await page.goBack();
  await page.reload();
  await source().toBe(SOLVER);

  await press('Share');
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const tab = await page.context().newPage();
  await tab.goto(`${url}/code?task=recursion&language=javascript`);
  await workOn(tab).write('// Mine');
  await source().toBe('// Mine');

  // The link neither runs nor replaces anything until it is asked to.
  await page.goto(link);
  await source().toBe(SOLVER);
  await page.reload();
  await source().toBe(SOLVER);
  await text('.verdict').toBe('');
  await page.getByRole('link', { name: 'Open mine' }).click();
  await source().toBe('// Mine');
  await page.goBack();
  await press('Edit it as mine');
  await text('dialog pre').toBe('// Mine');
  await page.getByRole('button', { name: 'Replace mine' }).press('Enter');
  await workOn(tab).source().toBe(SOLVER);

  await text('nav .passed').toBe('3');

  // Code that is copied from a web page often has no-break spaces, which Python refuses.
  await editor.press('ControlOrMeta+A');
  await editor.evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '\u00a0\u00a0pass');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await source().toBe('  pass');
});

test('a Python program that is pasted into Check is run for several towers, on a phone', async () => {
  const { url } = await serve();
  const page = await visit(`${url}/solver?panel=check`, {
    ...PHONE,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  const { press, text, source } = workOn(page);
  await page.getByLabel('Paste or drop').fill(PRINTING);
  await press('Check and play');
  await page.getByRole('link', { name: 'Open it in the editor' }).click();
  await source().toBe(PRINTING);
  await press('Run');
  await text('.verdict', 90_000).toContain('The tower ends on B, but the goal is C.');
  expect(await axeViolations(page)).toEqual([]);
  expect(await misfitsOn(page, { isProjected: false })).toEqual([]);
  await press('Check with this');
  await text('.verdict').toMatch(/^Passed.*63 moves for 6 disks/);
});

test('a browser that cannot fetch or run Python says which, and offers JavaScript', async () => {
  const { url } = await serve();
  const page = await visit('about:blank');
  const { press, text, source } = workOn(page);
  await page.route('**/pyodide*', (route) => route.abort());
  await page.goto(`${url}/code?language=python`);
  await text('[role=alert]').toContain('Python did not load. Check your connection, and press Run.');
  await page.addInitScript('delete window.WebAssembly');
  await page.reload();
  await text('[role=alert]').toContain('This browser cannot run Python.');
  await press('Use JavaScript');
  await source().toContain('move("A", "B");');
  await text('[role=alert]').toBe('');
});
