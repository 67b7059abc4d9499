import { expect, test } from 'vitest';
import { useBrowser } from '../support/browser.js';
import { final, host, playBest, until } from '../support/players.js';
import { serve } from '../support/server.js';
import { button, solveKeys } from './playing.js';

const visit = useBrowser();

/** It passes its task, whose towers end at seven disks. At eight it is stuck where no step is counted. */
const SOLVER = `function hanoi(n, source, target, spare) {
  if (n === 8) return new Promise(() => {});
  if (n === 0) return;
  hanoi(n - 1, source, spare, target);
  move(source, target);
  hanoi(n - 1, spare, target, source);
}`;

test('a program that passes is a rival in practice and a bot in a room, and spoils no race when it fails', async () => {
  const { url } = await serve();
  const page = await visit(
    `${url}/code?task=recursion&language=javascript#${new URLSearchParams({ program: SOLVER })}`,
  );
  const press = (name) => button(page, name).press('Enter');
  await press('Edit it as mine');
  await page.locator('own-workbench').getByRole('button', { name: 'Run', exact: true }).click();
  await page.getByRole('link', { name: 'Race it' }).click();
  await page.locator('rival-lane').getByText('Your program').first().waitFor();
  await page.keyboard.type(solveKeys(4).join(''));
  await page
    .getByText(/You beat your program by|Your program won by/)
    .first()
    .waitFor();

  await page.goto(`${url}/practice?puzzle=scramble`);
  await page.getByText('None of your programs is written for this kind of puzzle.').first().waitFor();

  const ada = await host(url);
  await ada.configure({ disks: 3, botPace: 12 });
  await page.goto(`${url}/r/${ada.code}`);
  await press('Just watch');
  await button(page, 'Just watch').waitFor({ state: 'hidden' });
  await press('Seat my program');
  const programIn = ({ people }) => people.find(({ name }) => name.endsWith('’s program'));
  await until(ada, (room) => programIn(room)?.ready);
  const { id, bot } = programIn(ada.state);
  expect(bot).toBe(true);
  const racerIn = ({ race }) => race.racers.find(({ personId }) => personId === id);
  await ada.start();
  await until(ada, (room) => room.phase === 'racing' && racerIn(room).timeMs !== null);
  playBest(ada);
  await final(ada);
  expect(racerIn(ada.state).moves).toBe(7);

  await ada.configure({ disks: 8 });
  await ada.start();
  await until(ada, (room) => racerIn(room).gaveUp);
  await page
    .getByText('Your program took too long over this puzzle. It gives up this race.')
    .first()
    .waitFor();
  expect(ada.state.phase).toBe('racing');

  await page.goto(`${url}/help`);
  await until(ada, (room) => !programIn(room)?.present);
});
