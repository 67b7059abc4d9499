import { msg, str } from '@lit/localize';
import { makePosition } from '../../../shared/notation/position.js';
import { parseCount } from '../../../shared/notation/quantity.js';
import { MAX_DISKS, tower } from '../../../shared/rules/position.js';
import { towerPuzzle, type Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES_NAMES } from '../../../shared/rules/rule-sets.js';
import { queryValue, replaceQuery } from '../../app/address.js';
import { toast } from '../../ui/toast.js';
import { CODE_LANGUAGES, USUAL_CODE_LANGUAGE, type CodeLanguage } from './listings.js';
import { SPEEDS, USUAL_SPEED } from './move-playback.js';
import { PANELS, type Panel } from './panels.js';
import { hasUsualGoal, hasUsualStart, readDisks, readPosition, withGoal, withStart } from './puzzle-edits.js';

const USUAL_DISKS = 4;
/** Safari throws at a page that rewrites its address more than 100 times in 30 seconds. */
const REWRITE_INTERVAL_MS = 400;

/** What the address holds: `?disks=3&rules=clockwise&from=ABB&to=BAA&move=2&depth=2&speed=4&panel=iteration&code=java`. */
export interface View {
  puzzle: Puzzle;
  moves: bigint;
  depth: number;
  speed: number;
  panel: Panel;
  code: CodeLanguage;
}

export function viewInAddress(): View {
  return {
    puzzle: puzzleInAddress(),
    moves: parseCount(queryValue('move') ?? '') ?? 0n,
    depth: Math.min(MAX_DISKS, Number(parseCount(queryValue('depth') ?? '') ?? 0n)),
    speed: SPEEDS.find((speed) => speed === Number(queryValue('speed'))) ?? USUAL_SPEED,
    panel: PANELS.find((panel) => panel === queryValue('panel')) ?? PANELS[0],
    code: CODE_LANGUAGES.find((code) => code === queryValue('code')) ?? USUAL_CODE_LANGUAGE,
  };
}

function puzzleInAddress(): Puzzle {
  const name = queryValue('rules') ?? 'classic';
  const rules = RULES_NAMES.find((one) => one === name);
  const usual = towerPuzzle(rules ?? 'classic', USUAL_DISKS);
  try {
    if (rules === undefined) throw new Error(msg(str`There are no rules called “${name}”.`));
    const [start, goal] = ['from', 'to']
      .map(queryValue)
      .map((text) => (text === null ? null : readPosition(text, rules)));
    const puzzle = withStart(
      usual,
      start ?? tower(goal?.length ?? readDisks(queryValue('disks') ?? String(USUAL_DISKS), rules)),
    );
    return goal ? withGoal(puzzle, goal) : puzzle;
  } catch (error) {
    // The page replaces all that is in `main`, so the message has to come after it.
    setTimeout(() => toast((error as Error).message));
    return usual;
  }
}

let waiting: View | null = null;
let isResting = false;

/** Writes `view` to the address now, or as soon as browsers allow. */
export function showInAddress(view: View): void {
  waiting = isResting ? view : null;
  if (isResting) return;
  const { puzzle, moves, depth, speed, panel, code } = view;
  const { rules, start, goal } = puzzle;
  replaceQuery({
    disks: String(start.length),
    ...(rules !== 'classic' && { rules }),
    ...(!hasUsualStart(puzzle) && { from: makePosition(start) }),
    ...(!hasUsualGoal(puzzle) && { to: makePosition(goal) }),
    ...(moves > 0n && { move: String(moves) }),
    ...(depth > 0 && { depth: String(depth) }),
    ...(speed !== USUAL_SPEED && { speed: String(speed) }),
    ...(panel !== PANELS[0] && { panel }),
    ...(code !== USUAL_CODE_LANGUAGE && { code }),
  });
  isResting = true;
  setTimeout(() => {
    isResting = false;
    if (waiting !== null) showInAddress(waiting);
  }, REWRITE_INTERVAL_MS);
}
