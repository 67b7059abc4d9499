import { MOVE_CODES, sourceOf, targetOf, type Move, type Peg } from './move.js';

export const RULES_NAMES = ['classic', 'four-pegs', 'clockwise', 'neighbours'] as const;
export type RulesName = (typeof RULES_NAMES)[number];

/** Why a rule set forbids a move, whatever disks are on the pegs. */
export type Breach = 'no_such_peg' | 'not_clockwise' | 'not_neighbours';

/** Which moves there are. Under all rules a move takes one top disk, and never onto a smaller one. */
export interface Rules {
  readonly name: RulesName;
  /** A tower starts on the first, and its goal is the last. */
  readonly pegs: readonly Peg[];
  readonly moves: readonly Move[];
  /** A disk may go from any peg to any other. */
  readonly allowsEveryMove: boolean;
  /** The most in a game: about 4,000 moves, or a million positions to search. */
  readonly maxDisks: number;
  breach(move: Move): Breach | null;
}

function defineRules(
  name: RulesName,
  pegs: Peg[],
  maxDisks: number,
  forbid: (from: Peg, to: Peg) => Breach | null = () => null,
): Rules {
  const breach = (move: Move): Breach | null => {
    const from = sourceOf(move);
    const to = targetOf(move);
    return from >= pegs.length || to >= pegs.length ? 'no_such_peg' : forbid(from, to);
  };
  const moves = MOVE_CODES.filter((move) => breach(move) === null);
  const allowsEveryMove = moves.length === pegs.length * (pegs.length - 1);
  return { name, pegs, moves, allowsEveryMove, maxDisks, breach };
}

export const RULES: Record<RulesName, Rules> = {
  classic: defineRules('classic', [0, 1, 2], 12),
  'four-pegs': defineRules('four-pegs', [0, 1, 2, 3], 10),
  clockwise: defineRules('clockwise', [0, 1, 2], 8, (from, to) =>
    to === (from + 1) % 3 ? null : 'not_clockwise',
  ),
  neighbours: defineRules('neighbours', [0, 1, 2], 7, (from, to) =>
    Math.abs(from - to) > 1 ? 'not_neighbours' : null,
  ),
};
