// For the build alone, which has every language at once, where `msg` knows only one.
import { generateMsgId } from '@lit/localize/internal/id-generation.js';
import { LANGUAGES } from '../../shared/languages.js';
import { documentText } from './document-text.js';

const TRANSLATIONS = import.meta.glob<Record<string, unknown>>('./generated/*.ts', {
  eager: true,
  import: 'templates',
});

function translate(language: string): unknown {
  const templates = TRANSLATIONS[`./generated/${language}.ts`];
  return JSON.parse(JSON.stringify(documentText()), (_, value: unknown) =>
    typeof value === 'string' ? (templates?.[generateMsgId(value, false)] ?? value) : value,
  );
}

/** Each language's `DocumentText`. */
export default Object.fromEntries(Object.keys(LANGUAGES).map((language) => [language, translate(language)]));
