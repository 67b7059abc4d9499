import { expect } from 'vitest';
import { DESKTOP, useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';

/** Each call of the result is a visitor at `/solver?QUERY`, with every control showing unless it is to stay `asOpened`. */
export function useSolver() {
  const visit = useBrowser();
  return async (firstQuery: string, options = DESKTOP, { asOpened = false } = {}) => {
    const { url } = await serve();
    const page = await visit('about:blank', options);
    const open = async (query: string) => {
      await page.goto(`${url}/solver?${query}`);
      await page.locator('hanoi-board').waitFor();
      if (!asOpened) await revealAll(page);
    };
    await open(firstQuery);
    const texts = async (selector) =>
      (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
    return {
      page,
      open,
      press: (name) => page.getByRole('button', { name, exact: true }).click(),
      text: (selector) => expect.poll(async () => (await texts(selector)).join(' | ')),
      /** The position on the board, largest disk first. */
      board: () =>
        expect.poll(() =>
          page.locator('hanoi-board').evaluate(({ position }) =>
            position
              .map((peg) => 'ABCD'[peg])
              .reverse()
              .join(''),
          ),
        ),
      address: () => expect.poll(() => new URL(page.url()).search),
    };
  };
}

async function revealAll(page) {
  for (const name of ['Step by step', 'More tools']) {
    const button = page.getByRole('button', { name });
    if ((await button.getAttribute('aria-expanded')) === 'false') await button.click();
  }
}
