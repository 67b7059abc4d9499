import { expect, test } from 'vitest';
import { PHONE, useBrowser } from '../support/browser.js';
import { host, join, until } from '../support/players.js';
import { serve } from '../support/server.js';
import { button, confirm, openSettings, typeName } from './playing.js';

const visit = useBrowser();

async function classroom() {
  const { url } = await serve();
  const teacher = await visit(url);
  await button(teacher, 'Host a class').click();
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

  await button(teacher, 'Rename or remove Captain Chaos').click();
  await teacher.getByRole('dialog').getByLabel('Name').fill('Sam');
  await button(teacher, 'Rename').click();
  await pupil.locator('people-list').getByText('Sam').waitFor();

  await openSettings(teacher);
  await teacher.getByLabel('Mute reactions').check();
  await button(pupil, 'wow').waitFor({ state: 'detached' });

  await button(teacher, 'Rename or remove Sam').click();
  await confirm(teacher, 'Remove from the room');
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

  await button(teacher, 'Start race').click();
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

  await button(teacher, 'Enlarge Pupil 7').click();
  expect(await teacher.locator('rival-boards bdi').allInnerTexts()).toEqual(['Pupil 7']);
  await button(teacher, 'Show all boards').click();
  await expect.poll(() => inView('mini-board')).toBe(40);
  await button(teacher, 'Hide boards').click();
  expect([await inView('[data-seat]'), await inView('race-track li')]).toEqual([0, 40]);

  await button(teacher, 'Manage').click();
  await teacher.getByLabel('Lock').check();
  await until(pupils[0], ({ settings }) => settings.locked);
  await button(teacher, 'Close').click();
  await confirm(teacher, 'End race');
  await button(teacher, 'Rematch').waitFor();
});

test('"Not you?" gives the seat up and comes back as someone new', async () => {
  const { url } = await serve();
  const ada = await host(url);
  const page = await visit(`${url}/r/${ada.code}`);
  await typeName(page, 'Lin');
  const { people: before } = await until(ada, ({ people }) => people[1]?.name === 'Lin');
  await confirm(page, 'Not you?');
  const { people } = await until(ada, ({ people }) => people[1] && people[1].id !== before[1].id);
  expect(people).toHaveLength(2);
  expect(people[1].name).not.toBe('Lin');
});
