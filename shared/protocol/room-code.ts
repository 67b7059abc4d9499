/** No vowels, so that no code spells a word, and nothing that looks like 0, 1, 2, 5 or 8. */
const ALPHABET = 'CDFGHJKMNPQRTVWXY34679';
const LENGTH = 6;
/** A chat message with an invite link in it. */
const MAX_PASTED_LENGTH = 2000;
const CODE = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** `pick(n)` returns a random whole number below `n`. */
export function makeRoomCode(pick: (count: number) => number): string {
  return Array.from({ length: LENGTH }, () => ALPHABET.charAt(pick(ALPHABET.length))).join('');
}

/** Reads a code as people type or paste it: any case, with spaces or dashes, or inside an invite link. */
export function parseRoomCode(text: string): string | null {
  const pasted = text.slice(0, MAX_PASTED_LENGTH);
  const typed = (/^.*\/[re]\/([\w-]+)/is.exec(pasted)?.[1] ?? pasted).replace(/[\s\p{P}\p{Cf}]/gu, '');
  // Measured first, as normalising a pile of accents takes the square of its length. A letter takes two units at most.
  if (typed.length > 2 * LENGTH) return null;
  const code = typed.normalize('NFKC').toUpperCase();
  return CODE.test(code) ? code : null;
}
