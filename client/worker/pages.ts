// The HTML of the pages that need no server. The server writes it for each page, so it is no file of the build.
import { LOCAL_PAGES, type PageName } from '../../shared/routes.js';
import { files, version } from './build.js';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const CACHE_PREFIX = `pages ${scope} `;
const PAGE_CACHE = CACHE_PREFIX + version;
/** A copy of the page that was last kept. The script picks the page by the address, so it can stand in for any. */
const STAND_IN = 'stand-in';

/**
 * Keeps the server's HTML for `page`. If the server has another build by now, it
 * forgets the page and returns false, so that the next visit goes to the server.
 */
export async function keepPage(page: PageName): Promise<boolean> {
  const response = await fetch(page);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${page}.`);
  const html = (await response.text()).replace(/<base href="[^"]*"/, () => `<base href="${scope}"`);
  const named = html.match(/assets\/[\w.-]+\.(js|css)\b/g);
  const cache = await caches.open(PAGE_CACHE);
  if (!named?.every((path) => files.includes(path))) {
    await cache.delete(page);
    return false;
  }
  for (const key of [page, STAND_IN]) await cache.put(key, new Response(html, { headers: response.headers }));
  return true;
}

export async function keepAllPages(): Promise<void> {
  const kept = await Promise.all(LOCAL_PAGES.map(keepPage));
  if (kept.includes(false)) throw new Error('The server has another build.');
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
