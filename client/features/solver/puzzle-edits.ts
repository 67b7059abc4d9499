// The puzzles that the page takes, and how one becomes another. Errors are in the page's language.
import { msg, str } from '@lit/localize';
import { parsePosition, pegLetter } from '../../../shared/notation/position.js';
import { parseCount } from '../../../shared/notation/quantity.js';
import { START_PEG } from '../../../shared/rules/move.js';
import { MAX_DISKS, tower, towerPeg, type Position } from '../../../shared/rules/position.js';
import { goalTower, MAX_PICTURE_DISKS, towerPuzzle, type Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES, type RulesName } from '../../../shared/rules/rule-sets.js';
import { maxSolvableDisks } from '../../../shared/rules/shortest-way.js';
import { locale } from '../../locales/locale.js';

/** Each goal that is no tower needs a search of its own, and a large one would freeze a phone. */
export function maxGoalDisks(rules: RulesName): number {
  return rules === 'classic' ? MAX_DISKS : MAX_PICTURE_DISKS;
}

export function readDisks(text: string, rules: RulesName): number {
  const [disks, most] = [Number(parseCount(text)), maxSolvableDisks(rules)];
  if (disks < 1 || disks > most) throw new Error(msg(str`These rules take from 1 to ${most} disks.`));
  return disks;
}

export function readPosition(text: string, rules: RulesName): Position {
  const most = maxSolvableDisks(rules);
  const pegs = new Intl.ListFormat(locale(), { type: 'disjunction' }).format(
    RULES[rules].pegs.map(pegLetter),
  );
  const problem = new Error(msg(str`A position is one of ${pegs} for each disk, with 1 to ${most} disks.`));
  try {
    const position = parsePosition(text, rules);
    if (position.length <= most) return position;
  } catch (cause) {
    problem.cause = cause;
  }
  throw problem;
}

export function withGoal(puzzle: Puzzle, goal: Position): Puzzle {
  const most = maxGoalDisks(puzzle.rules);
  if (goal.length !== puzzle.start.length) throw new Error(msg('The goal needs as many disks as the start.'));
  if (goal.length > most && towerPeg(goal) === null)
    throw new Error(msg(str`With more than ${most} disks, the goal under these rules has to be a tower.`));
  return { ...puzzle, goal };
}

/** With another number of disks, the goal becomes a tower. */
export function withStart({ rules, goal }: Puzzle, start: Position): Puzzle {
  const resized = tower(start.length, towerPeg(goal) ?? RULES[rules].pegs.at(-1));
  return { rules, start, goal: goal.length === start.length ? goal : resized };
}

/** Keeps an arranged start or goal if the new rules can take it. */
export function withRules(puzzle: Puzzle, rules: RulesName): Puzzle {
  const { start, goal } = puzzle;
  const usual = towerPuzzle(rules, Math.min(start.length, maxSolvableDisks(rules)));
  const fits = (end: Position): boolean =>
    end.length === usual.start.length && end.every((peg) => RULES[rules].pegs.includes(peg));
  const keepsGoal = !hasUsualGoal(puzzle) && fits(goal) && goal.length <= maxGoalDisks(rules);
  return { rules, start: fits(start) ? start : usual.start, goal: keepsGoal ? goal : usual.goal };
}

export function hasUsualStart({ start }: Puzzle): boolean {
  return towerPeg(start) === START_PEG;
}

export function hasUsualGoal({ rules, goal }: Puzzle): boolean {
  return goal.join() === goalTower(rules, goal.length).join();
}
