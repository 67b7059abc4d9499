// Puzzles as the solver and the checker take them: any two positions, and under classic rules far more disks than a game has.
import { CodedError } from '../coded-error.js';
import { makePosition } from '../notation/position.js';
import { makeCountOf } from '../notation/quantity.js';
import { distance, Route } from './classic/route.js';
import { bestMoves, movesNeeded } from './distance.js';
import { MAX_DISKS, tower, type Position } from './position.js';
import { goalTower, type Puzzle } from './puzzle.js';
import { RULES, type RulesName } from './rule-sets.js';
import { ListTimeline, type Timeline } from './timeline.js';

/** Classic puzzles have a formula. All others need a search of every position. */
export function maxSolvableDisks(rules: RulesName): number {
  return rules === 'classic' ? MAX_DISKS : RULES[rules].maxDisks;
}

/** The puzzle with these ends, each the usual tower unless given. Throws if they do not make one that can be solved. */
export function puzzleBetween(
  rules: RulesName,
  disks: number,
  start: Position = tower(disks),
  goal: Position = goalTower(rules, disks),
): Puzzle {
  const most = maxSolvableDisks(rules);
  if (disks > most)
    throw new CodedError('bad_disks', `The ${rules} rules take from 1 to ${most} disks, not ${disks}.`);
  for (const end of [start, goal]) {
    const text = makePosition(end);
    if (end.length !== disks)
      throw new CodedError('bad_position', `${text} has ${makeCountOf(end.length, 'disk')}, not ${disks}.`);
    if (!end.every((peg) => RULES[rules].pegs.includes(peg)))
      throw new CodedError('bad_position', `${text} has a peg that the ${rules} rules do not have.`);
  }
  return { rules, start, goal };
}

export function shortestWay(puzzle: Puzzle): Timeline {
  const { rules, start, goal } = puzzleBetween(puzzle.rules, puzzle.start.length, puzzle.start, puzzle.goal);
  return rules === 'classic'
    ? new Route(start, goal)
    : new ListTimeline(puzzle, [...bestMoves(puzzle, start)]);
}

/** The length of the shortest way from `position`. */
export function distanceToGoal(puzzle: Pick<Puzzle, 'rules' | 'goal'>, position: Position): bigint {
  return puzzle.rules === 'classic' ? distance(position, puzzle.goal) : BigInt(movesNeeded(puzzle, position));
}

/** Whether it asks for the usual thing: a tower from the first peg to the last. */
export function isTowerPuzzle({ rules, start, goal }: Puzzle): boolean {
  return (
    start.every((peg) => peg === RULES[rules].pegs[0]) &&
    goal.every((peg) => peg === RULES[rules].pegs.at(-1))
  );
}
