import { afterAll, beforeAll, describe, expect, inject, test } from 'vitest';
import { solveKeys } from '../browser/playing.js';
import { slowLink } from '../browser/slow-link.js';
import { need } from '../support/need.js';
import { final, host, playBest, until } from '../support/players.js';
import { serve } from '../support/server.js';
import { Workspace, type Driver } from './driver.js';
import { startFirefox } from './firefox.js';
import { Tab } from './tab.js';
import { startWebKit } from './webkit.js';

const ENGINES = {
  Firefox: (workspace) => startFirefox(workspace, need('Firefox', inject('firefox'))),
  WebKit: (workspace) =>
    startWebKit(workspace, need('WebKitWebDriver', inject('webKitDriver')), need('Xvfb', inject('xvfb'))),
};

describe.each(Object.entries(ENGINES))('%s', (_, start) => {
  let workspace: Workspace;
  let driver: Promise<Driver> | undefined;
  beforeAll(() => void (workspace = new Workspace()));
  afterAll(() => workspace.close());

  /** The tests share a browser. Each has a server on a port of its own, and so its own storage. */
  async function visit(url: string) {
    const tab = new Tab(await (driver ??= start(workspace)));
    await tab.driver.goto(url);
    return tab;
  }

  test('a race by pointer and keys loses no move to a dropped connection or a reload', async () => {
    const { url } = await serve();
    const ada = await host(url);
    const link = await slowLink(url);
    const tab = await visit(`${link.url}/r/${ada.code}`);
    await until(ada, ({ seats }) => seats.length === 2);
    await ada.start();
    await tab.playable();
    // A page whose scripts fail to load would get here too, by reloading itself.
    expect(await tab.run(() => history.state?.reloadedAtMs)).toBeNull();
    await tab.clickPegs('AC');
    await tab.drag('A', 'B');
    await tab.expectDrawn('ABC');
    await until(ada, ({ seats }) => seats[1].moves === 2);

    link.cut();
    await tab.waitForText('Reconnecting…');
    await tab.press('32f');
    await tab.expectDrawn('CBB');
    link.mend();
    await until(ada, ({ seats }) => seats[1].moves === 4);

    await tab.driver.goto(`${link.url}/r/${ada.code}`);
    await tab.playable();
    await tab.expectDrawn('CBB');
    await tab.press(solveKeys(3).slice(4));
    await until(ada, ({ seats }) => seats[1].movesNeeded === 0);
    playBest(ada);
    const [{ seats }] = await final(ada);
    expect(seats[1]).toMatchObject({ moves: 7, place: 1 });
    await tab.waitForText(/1st.*2nd.*Ada/, 'room-standings');
  });

  test('practice takes a move back, ends with a result, and offers a disk more', async () => {
    const tab = await visit(`${(await serve()).url}/practice?disks=3`);
    await tab.playable();
    await tab.drag('A', 'B');
    await tab.expectDrawn('AAB');
    await tab.click('Undo');
    await tab.expectDrawn('AAA');
    await tab.press(['r', ...solveKeys(3)]);
    await tab.waitForText(/\d\.\d{3}/, 'finish-screen');
    await tab.click('One more disk');
    await tab.expectDrawn('AAAA');
  });

  test('a lesson is solved with the pointer, and its stars are kept', async () => {
    const { url } = await serve();
    const tab = await visit(`${url}/learn?step=4`);
    await tab.playable();
    await tab.clickPegs('ABACBC');
    await tab.waitForText('Next step');
    await tab.driver.goto(`${url}/learn`);
    await tab.waitForText('3 of 36 stars');
  });
});
