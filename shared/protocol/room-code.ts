/** No vowels, so that no code spells a word, and nothing that looks like 0, 1, 2, 5 or 8. */
const ALPHABET = 'CDFGHJKMNPQRTVWXY34679';
const LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** `pick(n)` returns a random whole number below `n`. */
export function makeRoomCode(pick: (count: number) => number): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(pick(ALPHABET.length))).join('');
}

/** Reads a code as people type or paste it: any case, with spaces or dashes, or inside an invite link. */
export function parseRoomCode(text: string): string | null {
  const plain = text.normalize('NFKC');
  const typed = /.*\/r\/([\w-]+)/is.exec(plain.slice(0, 2000))?.[1] ?? plain;
  const code = typed.replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();
  return CODE.test(code) ? code : null;
}
