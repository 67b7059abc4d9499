import { locale } from './locale.js';

/** The wording that fits `count` in the page's language. Pass two whole messages, so that each can be translated. */
export function plural<Text>(count: number, one: Text, other: Text): Text {
  return new Intl.PluralRules(locale()).select(count) === 'one' ? one : other;
}
