import { LANGUAGES, SOURCE_LANGUAGE, type Language } from '../languages.js';
import { ERASED_NAME, REMOVED_NAME } from './name.js';

/**
 * Any mood goes with any animal: the Spanish and French moods have one form for both genders, and the German
 * animals are all masculine. No animal is one that its language uses as an insult.
 */
const WORDS: Record<Language, [order: string, moods: string, animals: string]> = {
  en: [
    'MOOD ANIMAL',
    'Brave Calm Clever Cosy Eager Gentle Happy Jolly Keen Lucky Merry Nimble Plucky Quick Sunny Witty',
    'Badger Crane Finch Gecko Heron Koala Lemur Lynx Newt Otter Owl Panda Puffin Seal Tapir Yak',
  ],
  es: [
    'ANIMAL MOOD',
    'Ágil Alegre Amable Audaz Brillante Cordial Elegante Feliz Fuerte Genial Hábil Jovial Noble Sagaz Valiente Veloz',
    'Ardilla Búho Castor Colibrí Delfín Erizo Gacela Halcón Jaguar Koala Lémur Lince Nutria Panda Puma Tucán',
  ],
  fr: [
    'ANIMAL MOOD',
    'Agile Aimable Alerte Calme Dynamique Espiègle Fidèle Habile Intrépide Magique Optimiste Paisible Rapide Sage Sympa Tranquille',
    'Castor Colibri Dauphin Écureuil Gecko Hérisson Héron Hibou Jaguar Koala Loutre Lynx Panda Puma Renard Toucan',
  ],
  de: [
    'MOOD ANIMAL',
    'Cleverer Eifriger Fleißiger Flinker Flotter Froher Heiterer Kluger Kühner Lustiger Munterer Mutiger Netter Sanfter Schlauer Tapferer',
    'Adler Biber Dachs Delfin Falke Fuchs Gecko Igel Koala Kolibri Kranich Luchs Otter Panda Pinguin Tukan',
  ],
  'zh-Hans': [
    'MOOD的ANIMAL',
    '勇敢 聪明 快乐 机灵 沉着 友好 幸运 敏捷 开朗 温柔 勤劳 好奇 活泼 认真 热心 自信',
    '熊猫 考拉 海豚 企鹅 松鼠 水獭 小鹿 海豹 刺猬 白鹤 老虎 狮子 羚羊 燕子 蓝鲸 河狸',
  ],
};

const listed: Partial<Record<Language, string[]>> = {};

function namesIn(language: Language): string[] {
  const [order, moods, animals] = WORDS[language];
  return (listed[language] ??= moods
    .split(' ')
    .flatMap((mood) =>
      animals.split(' ').map((animal) => order.replace('MOOD', mood).replace('ANIMAL', animal)),
    ));
}

/** A name for someone who has not typed one. The same seed, such as a token, gives the same name. */
export function friendlyName(seed: string, language = SOURCE_LANGUAGE): string {
  const names = namesIn(language);
  let index = 0;
  for (const character of seed) index = (index * 31 + character.charCodeAt(0)) % names.length;
  return names[index]!;
}

/** `Sam (2)`, for the second Sam in a room. */
export function numberedName(name: string, number: number): string {
  return number === 1 ? name : `${name} (${number})`;
}

/** Takes off no more digits than a room gives out, so that a telephone number cannot pass for one. */
export function unnumberedName(name: string): string {
  return name.replace(/ \(\d{1,3}\)$/, '');
}

/** In any language, as the people in one room need not share one. */
export function isFriendlyName(name: string): boolean {
  const unnumbered = unnumberedName(name);
  return (Object.keys(LANGUAGES) as Language[]).some((language) => namesIn(language).includes(unnumbered));
}

/** What strangers are shown of a player: their name if nobody typed it, or else one that is made up for them. */
export function madeUpName(seed: string, name: string, language?: Language): string {
  return name === ERASED_NAME || name === REMOVED_NAME || isFriendlyName(name)
    ? name
    : friendlyName(seed, language);
}
