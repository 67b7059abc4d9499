// Brings each language's XLIFF file up to date with the pages' messages, and makes from it the module that
// browsers load. It is `lit-localize extract` and `build` in one, so that the sources are read only once.
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';
import { printDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { resolve } from 'node:path';
import process from 'node:process';
import { LANGUAGES, SOURCE_LANGUAGE } from '../shared/languages.js';

const folder = process.argv[2] ?? 'client/locales';

const localizer = new RuntimeLitLocalizer({
  baseDir: '.',
  resolve,
  tsConfig: 'client/tsconfig.json',
  sourceLocale: SOURCE_LANGUAGE as Locale,
  targetLocales: Object.keys(LANGUAGES).filter((language) => language !== SOURCE_LANGUAGE) as Locale[],
  interchange: { format: 'xliff', xliffDir: `${folder}/xliff` },
  output: { mode: 'runtime', outputDir: `${folder}/generated` },
});

const { errors } = localizer.extractSourceMessages();
if (errors.length > 0) {
  printDiagnostics(errors);
  process.exit(1);
}
await localizer.writeInterchangeFiles();
await localizer.build();
