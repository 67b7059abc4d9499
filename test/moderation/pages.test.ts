import { expect, test } from 'vitest';
import { act, button } from '../browser/playing.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { host, until } from '../support/players.js';

const visit = useBrowser();
const adminToken = 'a-long-enough-secret';

test('a child reports a name, and the operator hides it and closes a room', async () => {
  const { url, call, ask, record } = await serveRecords({ adminToken });
  const rude = player('You <b>stink');
  await record([{ ...rude, timeMs: 2000 }]);
  await call('PUT me/listing', rude);
  const child = await visit(`${url}/leaderboards`, PHONE);
  await act(child, `Report ${rude.name}`);
  await act(child, 'Report');
  await child.getByText(rude.name).first().waitFor({ state: 'detached' });
  await child.reload();
  expect(await child.locator('tbody tr').innerText()).not.toContain('stink');

  const maker = await host(url, { ...rude, listed: true });
  await child.goto(url);
  await child.getByRole('link', { name: 'Join', exact: true }).click();
  await child.getByText('Among strangers, names are made up').waitFor();
  expect(await child.content()).not.toContain('stink');

  const operator = await visit(`${url}/admin`);
  const enter = async (token) => {
    await operator.getByLabel('Admin token').fill(token);
    await operator.keyboard.press('Enter');
  };
  await enter('a-wrong-guess');
  await operator.getByText('That is not the admin token.').waitFor();
  await enter(adminToken);
  await operator.getByText('Saving works').waitFor();
  await button(operator, `Bar ${rude.name}`).waitFor();
  await act(operator, `Hide ${rude.name}`);
  await button(operator, `Hide ${rude.name}`).waitFor({ state: 'detached' });
  expect((await ask('leaderboards/3')).entries[0].name).not.toBe(rude.name);
  expect(await axeViolations(operator)).toEqual([]);

  await operator.getByLabel('Find').fill('STINK');
  await operator.keyboard.press('Enter');
  await expect
    .poll(() => operator.locator('.lists h2').allInnerTexts())
    .toEqual(['Players found', 'Hidden names']);
  await operator.getByLabel('Find').clear();

  await act(operator, `Close ${maker.code}`);
  await child.getByText('This was closed by whoever runs this site.').waitFor();
  await until(maker, ({ closedBecause }) => closedBecause === 'shut_down');
  await act(operator, `Reopen ${maker.code}`);
  await button(operator, `Close ${maker.code}`).waitFor();
  await child.reload();
  await child.locator('line-up').waitFor();
  expect(operator.url() + (await operator.evaluate('JSON.stringify(localStorage)'))).not.toContain(
    adminToken,
  );
  await operator.context().setOffline(true);
  await operator.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
  await operator.getByText('Saving works').waitFor({ state: 'detached' });
});
