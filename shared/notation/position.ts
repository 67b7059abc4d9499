import { CodedError } from '../coded-error.js';
import type { Peg } from '../rules/move.js';
import { MAX_DISKS, type Position } from '../rules/position.js';
import { RULES, type RulesName } from '../rules/rule-sets.js';

const PEG_LETTERS = 'ABCD';

export function pegLetter(peg: Peg): string {
  return PEG_LETTERS.charAt(peg);
}

/** Reads each disk's peg, largest disk first: `AAB` has the smallest of three on B. */
export function parsePosition(text: string, rules: RulesName = 'classic'): Position {
  const letters = text.replace(/[\s,]/g, '').toUpperCase();
  const known = RULES[rules].pegs.map(pegLetter);
  const stray = Array.from(letters).find((letter) => !known.includes(letter));
  if (stray !== undefined) {
    const choices = `${known.slice(0, -1).join(', ')} or ${known.at(-1)!}`;
    throw new CodedError('bad_position', `A position is one of ${choices} for each disk; "${stray}" is not.`);
  }
  if (letters.length < 1 || letters.length > MAX_DISKS) {
    throw new CodedError('bad_position', `A position has 1 to ${MAX_DISKS} disks, not ${letters.length}.`);
  }
  return Array.from(letters, (letter) => PEG_LETTERS.indexOf(letter) as Peg).reverse();
}

export function makePosition(position: Position): string {
  return position.map(pegLetter).reverse().join('');
}
