import { towerPeg, type Position } from './position.js';
import { fewestMoves, movesNeeded } from './distance.js';
import { towerPuzzle, type Puzzle, type PuzzleChoice } from './puzzle.js';
import { RULES, type RulesName } from './rule-sets.js';
import { indexOf, searchFrom } from './search.js';

/** As shares of a tower's length, so that the time for one drawn puzzle compares with another's. */
const SHORTEST = 0.7;
const LONGEST = 0.85;
/** With two or three disks there may be no other puzzle in the band, or none that is not a tower. */
const CHOOSY_DRAWS = 500;

/** The least and the most that a drawn puzzle takes. */
export function drawnMovesRange(rules: RulesName, disks: number): [fewest: number, most: number] {
  const towerMoves = fewestMoves(towerPuzzle(rules, disks));
  return [Math.max(1, Math.floor(SHORTEST * towerMoves)), Math.ceil(LONGEST * towerMoves)];
}

/** A puzzle of the chosen kind, other than `previous` if there is another. `pick` gives a whole number below `count`. */
export function drawPuzzle(
  { rules, puzzle: kind, disks }: Omit<PuzzleChoice, 'blindfold'>,
  pick: (count: number) => number,
  previous: Puzzle | null = null,
): Puzzle {
  const base = towerPuzzle(rules, disks);
  if (kind === 'tower') return base;
  const { pegs, moves } = RULES[rules];
  const drawn = kind === 'scramble' ? 'start' : 'goal';
  const fromStart = kind === 'picture' ? searchFrom(base.start, moves) : null;
  const lengthWith = (position: Position): number =>
    fromStart?.[indexOf(position)] ?? movesNeeded(base, position);
  const [fewest, most] = drawnMovesRange(rules, disks);
  for (let draws = 0; ; draws++) {
    const position = Array.from({ length: disks }, () => pegs[pick(pegs.length)]!);
    const length = lengthWith(position);
    if (length < fewest || length > most) continue;
    const isTower = disks > 1 && towerPeg(position) !== null;
    const isRepeat = String(position) === String(previous?.[drawn]);
    if ((!isTower && !isRepeat) || (draws > CHOOSY_DRAWS && (!isTower || draws > 2 * CHOOSY_DRAWS))) {
      return { ...base, [drawn]: position };
    }
  }
}
