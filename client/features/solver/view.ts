import { makePosition, parsePosition } from '../../../shared/notation/position.js';
import { parseCount, parseDisks } from '../../../shared/notation/quantity.js';
import { START_PEG } from '../../../shared/rules/move.js';
import { MAX_DISKS, tower, towerPeg, type Position } from '../../../shared/rules/position.js';
import { queryValue, replaceQuery } from '../../app/address.js';
import { toast } from '../../ui/toast.js';
import { CODE_LANGUAGES, USUAL_CODE_LANGUAGE, type CodeLanguage } from './listings.js';
import { SPEEDS, USUAL_SPEED } from './playback.js';

const USUAL_DISKS = 4;
/** Safari throws at a page that rewrites its address more than 100 times in 30 seconds. */
const REWRITE_INTERVAL_MS = 400;

const PANELS = ['recursion', 'iteration', 'arrange', 'check'] as const;
export type Panel = (typeof PANELS)[number];

/** What the address holds: `?disks=3&from=ABB&move=2&depth=2&speed=4&panel=iteration&code=java`. */
export interface View {
  start: Position;
  moves: bigint;
  depth: number;
  speed: number;
  panel: Panel;
  code: CodeLanguage;
}

export function viewInAddress(): View {
  return {
    start: startInAddress(),
    moves: parseCount(queryValue('move') ?? '') ?? 0n,
    depth: Math.min(MAX_DISKS, Number(parseCount(queryValue('depth') ?? '') ?? 0n)),
    speed: SPEEDS.find((speed) => speed === Number(queryValue('speed'))) ?? USUAL_SPEED,
    panel: PANELS.find((panel) => panel === queryValue('panel')) ?? PANELS[0],
    code: CODE_LANGUAGES.find((code) => code === queryValue('code')) ?? USUAL_CODE_LANGUAGE,
  };
}

function startInAddress(): Position {
  const from = queryValue('from');
  try {
    return from === null
      ? tower(parseDisks(queryValue('disks') ?? String(USUAL_DISKS)))
      : parsePosition(from);
  } catch (error) {
    // The page replaces all that is in `main`, so the message has to come after it.
    setTimeout(() => toast((error as Error).message));
    return tower(USUAL_DISKS);
  }
}

let waiting: View | null = null;
let isResting = false;

/** Writes `view` to the address now, or as soon as browsers allow. */
export function showInAddress(view: View): void {
  waiting = isResting ? view : null;
  if (isResting) return;
  const { start, moves, depth, speed, panel, code } = view;
  replaceQuery({
    disks: String(start.length),
    ...(towerPeg(start) !== START_PEG && { from: makePosition(start) }),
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
