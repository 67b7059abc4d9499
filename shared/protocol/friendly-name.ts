const MOODS =
  'Brave Calm Clever Cosy Eager Gentle Happy Jolly Keen Lucky Merry Nimble Plucky Quick Sunny Witty';
const ANIMALS = 'Badger Crane Finch Gecko Heron Koala Lemur Lynx Newt Otter Owl Panda Puffin Seal Tapir Yak';

const FRIENDLY_NAMES = MOODS.split(' ').flatMap((mood) =>
  ANIMALS.split(' ').map((animal) => `${mood} ${animal}`),
);

/** A name for someone who has not typed one. The same seed, such as a token, gives the same name. */
export function friendlyName(seed: string): string {
  let index = 0;
  for (const character of seed) index = (index * 31 + character.charCodeAt(0)) % FRIENDLY_NAMES.length;
  return FRIENDLY_NAMES[index]!;
}

/** `Sam (2)`, for the second Sam in a room. */
export function numberedName(name: string, number: number): string {
  return number === 1 ? name : `${name} (${number})`;
}

export function isFriendlyName(name: string): boolean {
  return FRIENDLY_NAMES.includes(name.replace(/ \(\d+\)$/, ''));
}
