import type { Problem } from '../findings.js';
import { labelsDisk, type Shape } from './shape.js';
import { isPlainlyAMove, shapesBeside, trialOf, type Trial } from './trial.js';

/** Adds the moves that are worded differently: those that the list needs, to stay legal for longer. */
export function withOtherWordings(main: Trial): { list: Trial; doubt: Problem | null } {
  const others = shapesBeside(main)
    .filter(
      (shape) =>
        (isPlainlyAMove(shape) || labelsDisk(shape)) && (!shape.namesSpare || main.shapes[0].namesSpare),
    )
    .sort((one, other) => one.starts[0]! - other.starts[0]!);
  let list = withAllInside(main, others);
  let doubt: Problem | null = null;
  for (const shape of others.filter((shape) => !list.shapes.includes(shape))) {
    const joined = trialOf(list.sample, [...list.shapes, shape], list.reading);
    const { solvedOn, disks, legalMoves } = list.attempt;
    if ((solvedOn !== null && disks > 1) || joined.attempt.legalMoves <= legalMoves) continue;
    // A title or a trailer can name the very move that is missing.
    const isAtAnEnd =
      shape.starts.length === 1 && [joined.rows[0]!, joined.rows.at(-1)!].some((row) => row.shape === shape);
    if (!isAtAnEnd || labelsDisk(shape)) list = joined;
    else if (joined.attempt.solvedOn !== null) doubt ??= { cause: 'maybe_move', line: shape.model[0]!.line };
  }
  return { list, doubt };
}

/** Where the smallest disk has a wording of its own, that is the commonest, and the others must all join at once. */
function withAllInside(main: Trial, others: Shape[]): Trial {
  const { sample, shapes, reading, rows, attempt } = main;
  const isInside = (start: number): boolean => start > rows[0]!.start && start < rows.at(-1)!.start;
  const inside = others.filter((shape) => shape.starts.some(isInside));
  const joined = trialOf(sample, [...shapes, ...inside], reading);
  const movesOneDisk =
    (attempt.fault === null && attempt.disks === 1) || rows.every(({ listed }) => listed.disk === 1);
  return movesOneDisk || joined.attempt.legalMoves > attempt.legalMoves ? joined : main;
}
