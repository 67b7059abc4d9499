import { msg, str } from '@lit/localize';
import type { PuzzleChoice, PuzzleKind } from '../../../shared/rules/puzzle.js';
import type { RulesName } from '../../../shared/rules/rule-sets.js';
import { plural } from '../../locales/plural.js';

interface Choice {
  name: string;
  line: string;
}

export function rulesWords(): Record<RulesName, Choice> {
  return {
    classic: { name: msg('Classic'), line: msg('Three pegs, and any move that fits.') },
    'four-pegs': { name: msg('Four pegs'), line: msg('A spare peg more, and no simple trick.') },
    clockwise: { name: msg('Clockwise'), line: msg('Only A to B, B to C and C to A.') },
    neighbours: { name: msg('Neighbours'), line: msg('Never straight between A and C.') },
  };
}

export function kindWords(): Record<PuzzleKind, Choice> {
  return {
    tower: { name: msg('Tower'), line: msg('Move the tower to the last peg.') },
    scramble: { name: msg('Scramble'), line: msg('Gather scattered disks on the last peg.') },
    picture: { name: msg('Picture'), line: msg('Reach the position that is shown.') },
  };
}

export function describeDisks(disks: number): string {
  return plural(disks, msg(str`${disks} disk`), msg(str`${disks} disks`));
}

/** `5 disks`, or `4 disks · Clockwise · Scramble`. What is usual goes without saying. */
export function describePuzzle({ rules, puzzle, disks, blindfold }: PuzzleChoice): string {
  const parts = [
    describeDisks(disks),
    rules !== 'classic' && rulesWords()[rules].name,
    puzzle !== 'tower' && kindWords()[puzzle].name,
    blindfold && msg('Blindfold'),
  ];
  return parts.filter(Boolean).join(' · ');
}
