// A whole school enters one event and plays it, from one address and under the default limits.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { gridIntervalMs } from '../../shared/events/polling.js';
import { makeEvent } from '../events/events.js';
import { LAN_HOST, launchChromium } from '../support/browser.js';
import { findChromium } from '../support/chromium-setup.js';
import { findPostgresFolder } from '../support/daemons-setup.js';
import { startPostgres } from '../support/postgres.js';
import { choose, inTurn, percentile, rounded, timeMs } from './figures.js';
import { Pupil } from './pupil.js';
import { LOAD_CORE, OURS_BY_DEFAULT, Rig, SERVER_CORE } from './rig.js';

const PUPILS = 2000;
/** They open the link within this time, and then all enter within as long again. */
const RUSH_MS = 10_000;
const PUZZLES = [{ disks: 2 }, { disks: 3 }, { disks: 4 }];
const LESSON = { preset: 'lesson', puzzles: PUZZLES };
const GIVE_UP_MS = 110_000;

const WORKS = {
  sqlite: { onPostgres: false },
  postgres: { onPostgres: true },
};

/** The files that Chromium fetches for an event's page. A try must need no more, as the pupils here fetch none. */
async function recordFiles(server: { url: string }): Promise<string[]> {
  findChromium();
  const { code } = await makeEvent(server, LESSON);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const seen = new Set<string>();
    page.on('request', (request) => seen.add(new URL(request.url()).pathname));
    const filesSoFar = async () => {
      await page.waitForLoadState('networkidle');
      return [...seen].filter((path) => /\.\w+$/.test(path));
    };
    await page.goto(`${server.url.replace(/\/\/[^:]+/, `//${LAN_HOST}`)}/e/${code}`);
    await page.getByLabel('Your name').fill('Ada');
    await page.getByRole('button', { name: 'Join' }).click();
    await page.locator('.start button').waitFor();
    const first = await filesSoFar();
    await page.locator('.start button').click();
    await page.locator('hanoi-board').first().waitFor();
    const later = (await filesSoFar()).slice(first.length);
    if (later.length > 0) throw new Error(`A try fetched ${later.join(', ')}.`);
    return first;
  } finally {
    await browser.close();
  }
}

async function playEvent(rig: Rig, flags: string[][]) {
  const cores = `${SERVER_CORE},${LOAD_CORE}`;
  const servers = await inTurn(flags.length, (copy) => rig.server(OURS_BY_DEFAULT, flags[copy], cores));
  const urls = servers.map(({ url }) => url);
  const files = await recordFiles(servers[0]);
  const event = await makeEvent(servers[0], LESSON);
  const teacher = new Pupil(urls, event.code, files, event.teacher);
  const pupils = Array.from(
    { length: PUPILS },
    (_, index) =>
      new Pupil(index % 2 ? urls.toReversed() : urls, event.code, files, { name: `Pupil ${index + 1}` }),
  );
  const faults: string[] = [];
  const inRush = (act: (pupil: Pupil) => Promise<unknown>) => {
    const acts = pupils.map((pupil, index) =>
      pause((RUSH_MS * index) / PUPILS)
        .then(() => act(pupil))
        .catch(({ message }) => faults.push(message)),
    );
    return Promise.race([Promise.all(acts), pause(GIVE_UP_MS, null, { ref: false })]);
  };
  const cpuMs = async () => {
    const usages = await Promise.all(servers.map(({ usage }) => usage()));
    const { user, system } = process.cpuUsage();
    return {
      servers: usages.reduce((sum, { cpuUs }) => sum + cpuUs, 0) / 1000,
      load: (user + system) / 1000,
    };
  };

  await teacher.openLink();
  await teacher.poll('grid', () => gridIntervalMs(teacher.event));
  await inRush((pupil) => pupil.openLink());
  const before = await cpuMs();
  const entriesMs: number[] = [];
  await inRush(async (pupil) => {
    entriesMs.push(await timeMs(() => pupil.enter()));
    await pupil.playAll();
  });
  const after = await cpuMs();
  faults.push(...[teacher, ...pupils].flatMap((pupil) => pupil.faults));
  for (const pupil of [teacher, ...pupils]) pupil.close();

  if (faults.length > 0) console.log(new Set(faults));
  const startsMs = pupils.flatMap((pupil) => pupil.startsMs);
  const finishesMs = pupils.flatMap((pupil) => pupil.finishesMs);
  const peaksKb = servers.map(({ child }) =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]),
  );
  return {
    solvedAll: (await event.grid()).filter(({ solved }) => solved === PUZZLES.length).length,
    faults: faults.length,
    entryP99Ms: rounded(percentile(entriesMs, 0.99)),
    startP50Ms: rounded(percentile(startsMs, 0.5)),
    startP99Ms: rounded(percentile(startsMs, 0.99)),
    finishP99Ms: rounded(percentile(finishesMs, 0.99)),
    cpuMsPerTry: rounded((after.servers - before.servers) / startsMs.length),
    loadMsPerTry: rounded((after.load - before.load) / startsMs.length),
    peakMb: rounded((Math.max(...peaksKb) * 1024) / 1e6),
  };
}

export async function benchSchool(parts?: string[]) {
  const works = choose(WORKS, parts);
  return inTurn(works.length, async (index) => {
    const [work, { onPostgres }] = works[index];
    const postgres = onPostgres ? await startPostgres(findPostgresFolder()) : null;
    const flags = postgres ? [1, 2].map(() => [`--database-url=${postgres.url}`]) : [[]];
    const figures = await Rig.use((rig) => playEvent(rig, flags)).finally(postgres?.remove);
    return { work, ...figures };
  });
}
