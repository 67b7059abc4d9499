import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../support/browser.js';
import { final, host, join, playBest, racing, until } from '../support/players.js';
import { serve } from '../support/server.js';
import { act, button, confirm, openSettings, resultRows, typeName } from './playing.js';

const visit = useBrowser();

async function classroom() {
  const { url } = await serve();
  const teacher = await visit(url);
  await act(teacher, 'Host a class');
  await button(teacher, 'Start race').waitFor();
  return { url, teacher, link: teacher.url() };
}

const heading = (page) => page.getByRole('heading', { level: 1 }).innerText();

test('a teacher asks for real names, renames, mutes, removes and locks', async () => {
  const { teacher, link } = await classroom();
  await teacher.getByText('0 / 40').waitFor();
  const pupil = await visit(link, PHONE);
  await pupil.getByText('The host asks for real names').waitFor();
  expect(await pupil.locator('name-field input:visible').inputValue()).toBe('');
  await typeName(pupil, 'Captain Chaos');
  await button(pupil, 'I’m ready').waitFor();

  await act(teacher, 'Rename or remove Captain Chaos');
  await teacher.getByRole('dialog').getByLabel('Name').fill('Sam');
  await act(teacher, 'Rename');
  await pupil.locator('people-list').getByText('Sam').waitFor();

  await openSettings(teacher);
  await teacher.getByLabel('Mute reactions').check();
  await button(pupil, 'wow').waitFor({ state: 'detached' });

  await act(teacher, 'Rename or remove Sam');
  await confirm(teacher, 'Remove from the room', 'Remove');
  await expect.poll(() => heading(pupil)).toBe('Removed');
  await pupil.reload();
  await expect.poll(() => heading(pupil)).toBe('Removed');

  await teacher.getByLabel('Lock').check();
  await teacher.getByText('· locked').waitFor();
  const latecomer = await visit(link);
  await expect.poll(() => heading(latecomer)).toBe('Room locked');
});

test('the projector shows the code and QR, then 40 boards and the ranking on one screen', async () => {
  const { url, teacher, link } = await classroom();
  const pupils = await Promise.all(
    Array.from({ length: 40 }, (_, index) => join(url, link, { name: `Pupil ${index}` })),
  );
  await teacher.getByRole('link', { name: 'Projector view' }).click();
  await teacher.getByAltText('QR code').waitFor();
  expect(await teacher.locator('.code').innerText()).toBe(pupils[0].code);

  await act(teacher, 'Start race');
  const inView = (selector) =>
    teacher
      .locator(selector)
      .evaluateAll(
        (elements) =>
          elements
            .map((element) => element.getBoundingClientRect())
            .filter(
              ({ top, left, right, bottom }) =>
                top >= 0 && left >= 0 && right <= innerWidth && bottom <= innerHeight,
            ).length,
      );
  await expect.poll(() => inView('mini-board')).toBe(40);
  expect(await inView('race-track li')).toBe(40);

  await act(teacher, 'Enlarge Pupil 7');
  expect(await teacher.locator('rival-boards bdi').allInnerTexts()).toEqual(['Pupil 7']);
  await act(teacher, 'Show all boards');
  await expect.poll(() => inView('mini-board')).toBe(40);
  await act(teacher, 'Hide boards');
  expect([await inView('[data-seat]'), await inView('race-track li')]).toEqual([0, 40]);

  await act(teacher, 'Manage');
  await teacher.getByLabel('Lock').check();
  await until(pupils[0], ({ settings }) => settings.locked);
  await act(teacher, 'Close');
  await racing(pupils[0]);
  await confirm(teacher, 'End race');
  await button(teacher, 'Rematch').waitFor();
});

test('in a class, "Not you?" gives the seat up and comes back as someone new', async () => {
  const { url } = await serve();
  const ada = await host(url, { realNames: true });
  const page = await visit(`${url}/r/${ada.code}`);
  await typeName(page, 'Lin');
  const { people: before } = await until(ada, ({ people }) => people[1]?.name === 'Lin');
  await confirm(page, 'Not you?', 'Forget this player');
  await page.getByText('The host asks for real names').waitFor();
  await typeName(page, 'Sam');
  const { people } = await until(ada, ({ people }) => people[1]?.name === 'Sam');
  expect(people).toHaveLength(2);
  expect(people[1].id).not.toBe(before[1].id);
});

test('a name that the room refuses does not stay in the field', async () => {
  const { url } = await serve();
  const ada = await host(url);
  const page = await visit(`${url}/r/${ada.code}`);
  const { people } = await until(ada, ({ people }) => people[1]);
  await ada.rename('Sam', people[1].id);
  const shown = () => page.getByLabel('Name').inputValue();
  await expect.poll(shown).toBe('Sam');
  await typeName(page, 'Captain Chaos');
  await page.locator('.toast', { hasText: 'The host chose your name' }).waitFor();
  expect(await shown()).toBe('Sam');
});

test('a pupil who arrives mid-race types a real name, and has a seat in the next', async () => {
  const { url } = await serve();
  const ada = await host(url, { realNames: true });
  await ada.start();
  const page = await visit(`${url}/r/${ada.code}`, PHONE);
  await typeName(page, 'Lin');
  await page.getByText('You have a seat in the next race').waitFor();
  expect((await until(ada, ({ people }) => people[1]?.seated)).people[1].name).toBe('Lin');
});

test('a host is asked before leaving hands the class on', async () => {
  const { url, teacher, link } = await classroom();
  const lin = await join(url, link, { name: 'Lin' });
  await act(teacher, 'Leave room');
  expect(await teacher.getByRole('dialog').innerText()).toContain('Someone else here becomes the host');
  await act(teacher, 'Cancel');
  await teacher.getByRole('dialog').waitFor({ state: 'detached' });
  expect(lin.state.hostId).not.toBe(lin.state.you);
  await confirm(teacher, 'Leave room');
  await until(lin, ({ hostId, you }) => hostId === you);
});

test('the projector counts moves where the fewest win, and then shows the score and newcomers', async () => {
  const { url } = await serve();
  const ada = await host(url, { winner: 'fewest' });
  const page = await visit(`${url}/r/${ada.code}?projector`);
  await ada.start();
  await racing(ada);
  playBest(ada, 2);
  await expect.poll(() => page.locator('race-track small').innerText()).toBe('2 moves · 5 to go');
  playBest(ada);
  await join(url, (await final(ada))[0].code, { name: 'Lin' });
  await expect.poll(() => page.locator('people-list ul').innerText()).toMatch(/Ada.*1 win.*Lin/s);
  await expect.poll(() => page.locator('race-track small').innerText()).toMatch(/^7 moves · \d/);
});

test('a removed winner loses the name and the place, and the CSV outlasts a start that is called off', async () => {
  const { url, teacher, link } = await classroom();
  const pupils = [await join(url, link, { name: 'Rude' }), await join(url, link, { name: 'Lin' })];
  await act(teacher, 'Start race');
  await racing(...pupils);
  for (const pupil of pupils) {
    playBest(pupil);
    await until(pupil, ({ seats, seat }) => seats[seat].place);
  }
  await act(teacher, 'Rename or remove Rude');
  await confirm(teacher, 'Remove from the room', 'Remove');
  const places = async () => (await resultRows(teacher)).map(([place, name]) => `${place} ${name}`);
  await expect.poll(places).toEqual(['1st Lin', '– Removed']);
  await act(teacher, 'Rename Removed');
  await teacher.getByRole('dialog').getByLabel('Name').fill('Sam');
  await act(teacher, 'Rename');
  await expect.poll(places).toEqual(['1st Lin', '– Sam']);

  await act(teacher, 'Rematch');
  await confirm(teacher, 'End race');
  await button(teacher, 'Results as CSV').waitFor();
});

test('a seated host who starts from the projector is not entered', async () => {
  const { url } = await serve();
  const page = await visit(url);
  await act(page, 'Make a room');
  await page.getByRole('link', { name: 'Projector view' }).click();
  await button(page, 'Hide boards').waitFor();
  const lin = await join(url, page.url(), { name: 'Lin' });
  await act(page, 'Start race');
  const { race } = await until(lin, ({ race }) => race);
  expect(race.racers.filter(({ bot }) => !bot).map(({ name }) => name)).toEqual(['Lin']);
});
