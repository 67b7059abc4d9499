import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { LANGUAGES, SOURCE_LANGUAGE } from '../shared/languages.js';
import { scratchFolder, serve } from './support/server.js';

const TARGETS = Object.keys(LANGUAGES).filter((language) => language !== SOURCE_LANGUAGE);

const placeholdersIn = (xml: string) => (xml.match(/(?<=<x id=")\d+/g) ?? []).sort().join();

test('every message has a translation with its placeholders, and `npm run localize` has been run', async () => {
  const folder = scratchFolder();
  cpSync('client/locales/xliff', join(folder, 'xliff'), { recursive: true });
  await promisify(execFile)('npm', ['run', 'localize', '--', folder]);

  for (const language of TARGETS) {
    const units = readFileSync(join(folder, `xliff/${language}.xlf`), 'utf8')
      .split('<trans-unit')
      .slice(1);
    const messages = units.map((unit) => ({
      source: /<source>(.*)<\/source>/s.exec(unit)[1],
      target: /<target[^>]*>(.*)<\/target>/s.exec(unit)?.[1].trim(),
    }));
    const missing = messages.filter(({ target }) => !target);
    expect.soft(missing.slice(0, 10), `${missing.length} are missing in ${language}`).toEqual([]);
    // The tool counts a translation's placeholders, but lets one stand in for another.
    const mixedUp = messages.filter(
      ({ source, target }) => target && placeholdersIn(target) !== placeholdersIn(source),
    );
    expect.soft(mixedUp, `Placeholders differ in ${language}`).toEqual([]);
    const escaped = messages.filter(({ target }) => /&(amp|lt|gt);/.test(target?.replace(/<x [^>]*>/g, '')));
    expect.soft(escaped, `Pages in ${language} would show &amp;, &lt; or &gt;`).toEqual([]);
    const [fresh, committed] = [folder, 'client/locales'].map((root) =>
      readFileSync(join(root, `generated/${language}.ts`), 'utf8'),
    );
    expect.soft(fresh === committed, `generated/${language}.ts is up to date`).toBe(true);
  }
});

test.each(TARGETS)('the decimal sign of %s is the one that its other numbers get from Intl', (language) => {
  const xliff = readFileSync(`client/locales/xliff/${language}.xlf`, 'utf8');
  const [, sign] = /<source>\.<\/source>\s*<target>(.*)<\/target>/.exec(xliff);
  expect(`0${sign}5`).toBe((0.5).toLocaleString(language));
});

test('the server words a page’s title, preview and notices in each language', async () => {
  const { url } = await serve();
  const pages = await Promise.all(
    Object.keys(LANGUAGES).map(async (language) =>
      (await fetch(`${url}/learn`, { headers: { 'accept-language': `pt-BR, ${language};q=0.8` } })).text(),
    ),
  );
  for (const start of [
    '<title>',
    'og:title" content="',
    'og:description" content="',
    'name="description" content="',
    '<noscript>',
    'too-old">',
  ]) {
    const texts = pages.map((html) => new RegExp(`${start}([^<"]+)`).exec(html)[1]);
    expect(new Set(texts).size, start).toBe(pages.length);
  }
});
