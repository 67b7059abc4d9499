import { CodedError } from '../coded-error.js';
import type { Peg } from '../puzzle/move.js';
import { MAX_DISKS, type Position } from '../puzzle/position.js';

const PEG_LETTERS = 'ABC';

export function pegLetter(peg: Peg): string {
  return PEG_LETTERS.charAt(peg);
}

/** Reads each disk's peg, largest disk first: `AAB` has the smallest of three on B. */
export function parsePosition(text: string): Position {
  const letters = text.replace(/[\s,]/g, '').toUpperCase();
  const stray = /[^ABC]/u.exec(letters)?.[0];
  if (stray !== undefined) {
    throw new CodedError('bad_position', `A position is one of A, B or C for each disk; "${stray}" is not.`);
  }
  if (letters.length < 1 || letters.length > MAX_DISKS) {
    throw new CodedError('bad_position', `A position has 1 to ${MAX_DISKS} disks, not ${letters.length}.`);
  }
  return Array.from(letters, (letter) => PEG_LETTERS.indexOf(letter) as Peg).reverse();
}

export function makePosition(position: Position): string {
  return position.map(pegLetter).reverse().join('');
}
