/** The languages of the pages, each under its own name. The first is the one that they are written in. */
export const LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  'zh-Hans': '简体中文',
};

export type Language = keyof typeof LANGUAGES;

export const SOURCE_LANGUAGE: Language = 'en';

/** Holds the language that a player has chosen, so that the server can write their pages' titles in it. */
export const LANGUAGE_COOKIE = 'hanoi-race-language';

/** The first of a browser's `tags`, such as `es-MX`, that the pages have. */
export function chooseLanguage(tags: readonly string[]): Language {
  const baseOf = (tag: string): string => tag.toLowerCase().split('-')[0]!;
  const languages = Object.keys(LANGUAGES) as Language[];
  const offered = tags.map((tag) => languages.find((language) => baseOf(language) === baseOf(tag)));
  return offered.find(Boolean) ?? SOURCE_LANGUAGE;
}
