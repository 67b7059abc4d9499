import { locale } from './locale.js';

let rules: Intl.PluralRules | undefined;

/** The wording that fits `count` in the page's language. Pass two whole messages, so that each can be translated. */
export function plural<Text>(count: number, one: Text, other: Text): Text {
  rules ??= new Intl.PluralRules(locale());
  return rules.select(count) === 'one' ? one : other;
}
