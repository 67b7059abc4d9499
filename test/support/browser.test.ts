import { expect, test } from 'vitest';
import { useBrowser } from './browser.js';
import { serve } from './server.js';

const visit = useBrowser();

test('Back brings the same page out of the cache, as it does for players', async () => {
  const { url } = await serve();
  const page = await visit(`${url}/privacy`);
  await page.evaluate(`addEventListener('pageshow', ({ persisted }) => persisted && console.log('kept'))`);
  await page.goto(`${url}/help`);
  const said = [];
  page.on('console', (message) => said.push(message.text()));
  await page.evaluate('history.back()');
  await expect.poll(() => said).toContain('kept');
});
