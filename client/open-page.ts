import type { Route } from '../shared/routes.js';

const PAGES = import.meta.glob<{ default: new () => HTMLElement }>('./features/*/*-page.ts');

/** Links are plain links and every page is a page load, so back, forward and reload are the browser's own. */
export async function loadPage({ page, values }: Route): Promise<() => HTMLElement> {
  const file = Object.keys(PAGES).find((path) => path.endsWith(`/${page}-page.ts`))!;
  const { default: Page } = await PAGES[file]!();
  return () => Object.assign(new Page(), values);
}
