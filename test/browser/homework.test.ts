import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rightOutcomes } from '../events/events.js';
import { player, recordsOf } from '../records/recorded.js';
import { axeViolations, PHONE, useBrowser } from '../support/browser.js';
import { serve } from '../support/server.js';
import { act } from './playing.js';

const visit = useBrowser();
const link = (page, name: string) => page.getByRole('link', { name, exact: true });

const SOLVER = `// </div><b>mine</b>
function hanoi(n, source, target, spare) {
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  move(source, target);
  hanoi(n - 1, spare, target, source);
}`;

async function runProgram(page, source) {
  for (const key of ['ControlOrMeta+A', 'Delete']) await page.locator('.cm-content').press(key);
  await page.keyboard.insertText(source);
  await act(page, 'Run');
}

test('homework of one task, from setting it to finding a forged pass', async () => {
  const server = await serve();
  const teacher = await visit(`${server.url}/teach?preset=homework`);
  await teacher.getByText('Programming tasks').click();
  await teacher.getByLabel('Any tower, by recursion').check();
  await act(teacher, 'Leave out the puzzles');
  await act(teacher, 'Set the homework');
  await teacher.getByText('Nobody has joined yet').waitFor();
  const code = teacher.url().split('/').at(-1);

  const pupil = await visit(teacher.url(), PHONE);
  await pupil.getByLabel('Your name').fill('Sam');
  await act(pupil, 'Join');
  await link(pupil, 'Start').click();
  await act(pupil, 'JavaScript');
  await runProgram(pupil, 'function hanoi() {}');
  await pupil.getByText('Handed in.').waitFor();

  // A pass that waits for the network outlasts a later failure.
  await pupil.route('**/runs', (route) => route.abort());
  await runProgram(pupil, SOLVER);
  await pupil.locator('.verdict.good').getByText('Not handed in yet').waitFor();
  await runProgram(pupil, 'function hanoi() {}');
  await pupil.locator('.verdict.bad:not(.stale)').waitFor();
  await pupil.unroute('**/runs');
  await pupil.evaluate(() => dispatchEvent(new Event('online')));
  await pupil.getByText('Your earlier pass and its program still count.').waitFor();
  expect(await axeViolations(pupil)).toEqual([]);
  await link(pupil, 'Back to the homework').click();
  await pupil.getByText('You have solved them all.').waitFor();

  const { ask } = recordsOf(server);
  const [forger, task] = [player('Val'), `events/${code}/tasks/recursion`];
  await ask(`PUT events/${code}/entry`, forger);
  const outcomes = rightOutcomes(await ask(`POST ${task}`, forger));
  await ask(`POST ${task}/runs`, forger, { language: 'javascript', source: 'function hanoi() {}', outcomes });

  await teacher.reload();
  const [download] = await Promise.all([teacher.waitForEvent('download'), act(teacher, 'CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/"Sam",1,.*"solved",.*"recursion"/);
  await link(teacher, 'Passed').first().click();
  await teacher.getByText('// </div><b>mine</b>').waitFor();
  expect(await teacher.locator('iframe').count()).toBe(0);
  await act(teacher, 'Run again');
  await teacher.getByText('This agrees with the stored result.').waitFor();
  await teacher.getByLabel('Name').selectOption('Val');
  await teacher.getByText('function hanoi() {}').waitFor();
  expect(await teacher.locator('.verdict').count()).toBe(0);
  await act(teacher, 'Run again');
  await teacher.getByText('The pass may have been forged.').waitFor();
  expect(await axeViolations(teacher)).toEqual([]);
});
