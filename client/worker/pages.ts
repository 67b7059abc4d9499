// The HTML of the pages that need no server. The server writes it for each page, so it is no file of the build.
import { carryFiles, linkedFiles } from '../../shared/carried-files.js';
import { LOCAL_PAGES, type PageName } from '../../shared/routes.js';
import { files, version } from './build.js';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const CACHE_PREFIX = `pages ${scope} `;
const PAGE_CACHE = CACHE_PREFIX + version;
/** A copy of the page that was last kept. The script picks the page by the address, so it can stand in for any. */
const STAND_IN = 'stand-in';
/** A page that is starting needs the processor. */
const PAGE_FIRST_MS = 1000;

async function fetchOk(path: string): Promise<Response> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${path}.`);
  return response;
}

/**
 * Keeps the server's HTML for `page`, with its files inside it. If the server has another build by now, it
 * forgets the page and returns false, so that the next visit goes to the server.
 */
async function keepPage(page: PageName): Promise<boolean> {
  const response = await fetchOk(page);
  const html = (await response.text()).replace(/<base href="[^"]*"/, () => `<base href="${scope}"`);
  const named = html.match(/assets\/[\w.-]+\.(js|css)\b/g);
  const cache = await caches.open(PAGE_CACHE);
  if (!named?.every((path) => files.includes(path))) {
    await cache.delete(page);
    return false;
  }
  const texts = [];
  // One at a time, so as not to slow a game.
  for (const file of linkedFiles(html)) texts.push(await (await fetchOk(file)).text());
  await cache.put(page, new Response(carryFiles(html, texts), response));
  await cache.put(STAND_IN, new Response(html, response));
  return true;
}

/** For a page that is being opened. If this fails, the copy that is kept stands. */
export async function keepPageAfresh(page: PageName): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, PAGE_FIRST_MS));
  await keepPage(page).catch(() => false);
}

export async function keepAllPages(): Promise<void> {
  for (const page of LOCAL_PAGES)
    if (!(await keepPage(page))) throw new Error('The server has another build.');
}

export async function forgetOlderPages(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== PAGE_CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** A page that is kept opens at once. Any other comes from the server if that can be reached. */
export async function openPage(page: PageName, request: Request): Promise<Response> {
  const find = (key: string): Promise<Response | undefined> => caches.match(key, { cacheName: PAGE_CACHE });
  const kept = LOCAL_PAGES.includes(page) ? await find(page) : undefined;
  return kept ?? fetch(request).catch(async () => (await find(STAND_IN)) ?? Response.error());
}
