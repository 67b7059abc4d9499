import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../shared/languages.js';
import { friendlyName } from '../../shared/protocol/friendly-name.js';
import { LADDER } from '../../shared/race/ladder.js';
import { routeOf } from '../../shared/routes.js';
import { makeEvent } from '../events/events.js';
import { player } from '../records/recorded.js';
import { serveRecords } from '../records/servers.js';
import { DESKTOP, PHONE, useBrowser } from '../support/browser.js';
import { host, until } from '../support/players.js';
import { expectDrawn, playable, press, signedInAs, solveKeys } from './playing.js';
import { speakPseudo, stretch, untranslatedOn } from './pseudo-language.js';
import { misfitsOn } from './text-fit.js';

const visit = useBrowser();

const NAMES = new RegExp(
  [
    'hanoi-race|(http://)?127\\.0\\.0\\.1\\S*|JavaScript|Java|Python',
    // The example of a pattern, which is a program's output.
    'Ring \\{disk\\} goes from \\{from\\} to \\{to\\}',
    ...Object.values(LANGUAGES),
    ...LADDER.map(({ name }) => name),
    // What the server makes up among strangers, for a player whose own name was typed.
    ...Array.from({ length: 256 }, (_, code) => friendlyName(String.fromCharCode(code))),
  ].join('|'),
  'g',
);

test('in a stretched language, all text is translated and fits a phone', async () => {
  const server = await serveRecords();
  const { url, ask, call, record, recordSolve } = server;
  const [ada, lin] = [player('ADA'), player('LIN')];
  const page = await visit('about:blank', {
    ...PHONE,
    // A phone would zoom out to fit a page that is too wide.
    isMobile: false,
    locale: 'zh-CN',
    reducedMotion: 'reduce',
    ...signedInAs(ada, url),
  });
  await speakPseudo(page.context(), url);

  const found = new Map<string, string>();
  async function check(selector: string) {
    await page.locator(selector).first().waitFor();
    await expect.poll(() => page.getByText(stretch('Loading…')).count()).toBe(0);
    const where = routeOf(new URL(page.url()).pathname.slice(1)).page;
    const faults = [...(await untranslatedOn(page, NAMES)), ...(await misfitsOn(page))];
    for (const fault of faults) if (!found.has(fault)) found.set(fault, where);
  }
  async function open(path: string, selector: string) {
    await page.goto(`${url}/${path}`);
    await check(selector);
  }
  const click = (name: string) =>
    page
      .getByRole('button', { name: stretch(name) })
      .first()
      .click();
  async function checkDialog(name: string) {
    await click(name);
    await check('dialog[open]');
    await page.keyboard.press('Escape');
  }
  async function unfold() {
    for (const fold of await page.locator('details').all()) await fold.evaluate((one) => (one.open = true));
  }

  // Alone
  await open('practice?disks=3', 'hanoi-board[interactive]');
  await checkDialog('Rival');
  await checkDialog('Puzzle');
  await press(page, 'ddh');
  await check('hanoi-board .caption');
  await press(page, `s${solveKeys(3).join('')}`);
  await check('finish-screen');
  await open('solo?disks=3', 'hanoi-board[interactive]');
  await click('Preferences');
  await check('key-editor button');
  await click('Not you?');
  await check('dialog button.error');
  await open('learn', '.steps');
  await open('learn?step=1', 'hanoi-board[interactive]');
  await press(page, '13');
  await check('.outcome');
  await open('solver', '.only-play');
  await open('solver?disks=3&move=2&panel=map', '.tabs button');
  for (const tab of await page.locator('.tabs').first().getByRole('button').all()) {
    await tab.click();
    await check('.tabs');
  }
  await page.locator('textarea').fill('A->C\nA->C');
  await page.locator('move-list-form .primary').click();
  await check('.now.bad');
  await open('code?task=recursion&language=javascript', '.cm-content');
  await page.locator('.help button').first().click();
  await page.locator('.run').click();
  await check('.verdict');
  await open('help', 'h2');
  await open('privacy', 'h2');
  await open('nowhere', '.dead-end');
  await open('r/CCCCCC', '.dead-end');

  // A match, from its lobby to its end
  const room = await host(url, { ...ada, disks: 2, seats: 3, botPace: 0.5, rounds: 1, listed: true });
  await open('', 'happening-now .player');
  await click('Menu');
  await check('nav.open');
  await open(`r/${room.code}?projector`, 'qr-code');
  await open(`r/${room.code}`, 'format-picker');
  await click('Custom');
  await check('custom-settings');
  await page.keyboard.press('Escape');
  await click('Start match');
  await check('.game');
  await playable(page);
  await check('rival-boards');
  await press(page, solveKeys(2));
  await check('room-standings');
  await unfold();
  await check('result-records a');
  await click('Manage');
  await check('people-list');
  await open(`r/${room.code}?projector`, 'results-podium');
  const [hosted] = (await ask('me/rooms', ada)).rooms;
  await open(`results/${hosted.id}`, 'table');
  const [{ round }] = (await ask(`me/rooms/${hosted.id}`, ada)).results;
  await open(`match/${round.matchId}`, 'results-podium');

  // Someone else's room
  const other = await host(url, { ...lin, seats: 3, botPace: 0.5, listed: true });
  await open(`r/${other.code}`, 'line-up');
  await until(other, ({ people }) => people.length === 2);
  await other.start();
  await open(`r/${other.code}?projector`, 'race-broadcast');
  await open('watch', 'race-broadcast');

  // Records
  await call('PUT me/listing', ada);
  const solveId = await recordSolve([{ ...ada, timeMs: 2000 }]);
  const wandering = { ...ada, timeMs: 2100, log: 'a300d100a100f100b100e900b200c100d100b100' };
  await open(`replay/${await record([wandering, { timeMs: 3000 }, lin])}`, 'solve-review h2');
  await click('Map');
  await check('position-map');
  await open(`solve/${solveId}`, 'solve-review h2');
  await open('leaderboards?disks=3', 'table');
  await open('me', 'history-card table');
  await open('daily', '.ends');
  await open('daily?day=2026-02-28&beat=31250-2-ggyrgggg', '.beside-friend');
  await open('mistakes', 'hanoi-board[interactive]');
  await open('', 'today-card .badge');

  // An event
  await open('teach', 'form');
  await open('events/new', 'form');
  await unfold();
  await check('details[open]');
  const event = await makeEvent(server, { title: '7B' });
  await event.record(lin, 1000);
  await open(`e/${event.code}`, 'entrant-view input');
  await event.record(ada, 2000);
  await open(`e/${event.code}`, 'entrant-view');
  const own = await ask('POST events', ada, { title: '7C', puzzles: [{ disks: 2 }] });
  await call(`POST events/${own.code}/attempts`, lin, { puzzle: 0, name: lin.name });
  await open(`e/${own.code}`, 'event-grid tbody tr');
  await checkDialog('Manage');
  await page.getByRole('button', { name: lin.name }).click();
  await check('entrant-details button');
  await open(`e/${own.code}?projector`, 'event-projector');

  expect(Array.from(found, ([fault, where]) => `${where}: ${fault}`)).toEqual([]);
});

test('a page comes in the browser’s language or the chosen one, and loads no other', async () => {
  const { url } = await serveRecords();
  const page = await visit(`${url}/help`, { ...DESKTOP, locale: 'es-MX' });
  const sent = async () => {
    const html = await (await page.reload()).text();
    await page.locator('site-header').waitFor();
    const loaded = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
    return [
      /<html lang="(.+?)"/.exec(html)[1],
      await page.locator('html').getAttribute('lang'),
      ...(loaded.match(/(?<=locale-)[a-z]+/g) ?? []),
    ];
  };
  async function choose(index: number) {
    await page.locator('site-header button').last().click();
    await Promise.all([
      page.waitForEvent('load'),
      page.locator('preferences-form select').first().selectOption({ index }),
    ]);
  }
  expect(await sent()).toEqual(['es', 'es', 'es']);
  await choose(4);
  expect(await sent()).toEqual(['de', 'de', 'de']);
  await choose(1);
  expect(await sent()).toEqual(['en', 'en']);
  await choose(0);
  expect(await sent()).toEqual(['es', 'es', 'es']);

  const { token, name } = await page.evaluate(() => JSON.parse(localStorage['hanoi-race:identity']));
  expect(name).toBe(friendlyName(token, 'es'));
});

test('a CSV is written for the spreadsheets of the browser’s country', async () => {
  const { url, call, record } = await serveRecords();
  const sum = player('=1,5;2.5');
  await record([{ ...sum, timeMs: 1250 }]);
  const plain = (await call('me/export.csv', sum)).text;
  expect(plain).toMatch(
    /^\uFEFFname,started,.*\r\n"'=1,5;2.5","[^"]+","race",3,"tower","AAA",1,1,1\.25,7,7,/,
  );
  const swiss = plain.replace(/,(?!5;)/g, ';');
  const german = swiss.replace(';1.25;', ';1,25;');
  const expected = {
    'en-GB': plain,
    'es-MX': plain,
    'zh-CN': plain,
    'no locale': plain,
    'de-CH': swiss,
    es: german,
    fr: german,
  };
  for (const [locale, csv] of Object.entries(expected))
    expect((await call(`me/export.csv?locale=${locale}`, sum)).text, locale).toBe(csv);

  // The pages have no Italian, but the spreadsheet is Italian all the same.
  const page = await visit(`${url}/me`, { ...DESKTOP, locale: 'it-IT', ...signedInAs(sum, url) });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'CSV' }).click(),
  ]);
  expect(await text(await download.createReadStream())).toBe(german.slice(1));
});

test('a name typed through an input method moves no disks', async () => {
  const page = await visit(`${(await serveRecords()).url}/solo?disks=3`);
  await playable(page);
  await page.locator('site-header button').last().click();
  await page.getByLabel('Name').fill('');
  const session = await page.context().newCDPSession(page);
  const strike = (code: string) =>
    session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      code,
      key: 'Process',
      windowsVirtualKeyCode: 229,
    });
  // Pinyin, whose F and D are moves, then a digit to pick the characters, which is a peg.
  for (const text of ['f', 'fd']) {
    await strike(`Key${text.at(-1).toUpperCase()}`);
    await session.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  }
  await strike('Digit1');
  await session.send('Input.insertText', { text: '芳丹' });
  await press(page, ['Enter', 'Escape']);
  await expectDrawn(page, 'AAA');
  expect(await page.evaluate(() => JSON.parse(localStorage['hanoi-race:identity']).name)).toBe('芳丹');
  await press(page, 'f');
  await expectDrawn(page, 'AAC');
});
