import { parsePosition } from '../../shared/notation/position.js';
import type { Position } from '../../shared/rules/position.js';
import type { RulesName } from '../../shared/rules/rule-sets.js';

/** The flags that `solve` and `check` share. */
export interface PuzzleOptions {
  rules?: RulesName;
  from?: string;
  to?: string;
}

export function parseEnds({ rules, from, to }: PuzzleOptions): Record<'from' | 'to', Position | undefined> {
  const parse = (text?: string): Position | undefined =>
    text === undefined ? undefined : parsePosition(text, rules);
  return { from: parse(from), to: parse(to) };
}
