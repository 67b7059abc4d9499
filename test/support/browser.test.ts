import { expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import { serve } from './server.js';

const visit = useBrowser();

test('Back brings the same page out of the cache, as it does for players', async () => {
  const { url } = await serve();
  const page = await visit(`${url}/privacy`);
  await page.evaluate(`addEventListener('pageshow', ({ persisted }) => persisted && console.log('kept'))`);
  await page.goto(`${url}/help`);
  const said = page.waitForEvent('console');
  await page.evaluate('history.back()');
  expect((await said).text()).toBe('kept');
});
