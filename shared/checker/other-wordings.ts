import type { Problem } from './findings.js';
import { mostly } from './groups.js';
import { CONVINCING_MOVES, labelsDisk, type Shape } from './shape.js';
import { isPlainlyAMove, shapesBeside, trialOf, type Trial } from './trial.js';

/** Adds the moves that are worded differently: those that take turns with the list's own, or fill a hole in it. */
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
    const fillsHole = !(solvedOn !== null && disks > 1) && joined.attempt.legalMoves > legalMoves;
    if (!fillsHole && !takesTurns(joined) && !sharesTheDisks(joined)) continue;
    // A title or a trailer can name the very move that is missing.
    const isAtAnEnd =
      shape.starts.length === 1 && [joined.rows[0]!, joined.rows.at(-1)!].some((row) => row.shape === shape);
    if (!isAtAnEnd || labelsDisk(shape)) list = joined;
    else if (joined.attempt.solvedOn !== null) doubt ??= { cause: 'maybe_move', line: shape.model[0]!.line };
  }
  return { list, doubt };
}

/** Where each disk has its own wording, the commonest moves the smallest disk alone, and all must be read at once. */
function withAllInside(main: Trial, others: Shape[]): Trial {
  const { sample, shapes, reading, rows, attempt } = main;
  const isInside = (start: number): boolean => start > rows[0]!.start && start < rows.at(-1)!.start;
  const inside = others.filter((shape) => mostly(shape.starts, isInside));
  if (inside.length === 0) return main;
  const joined = trialOf(sample, [...shapes, ...inside], reading);
  const movesOneDisk = attempt.fault === null && attempt.disks === 1;
  return movesOneDisk || joined.attempt.legalMoves > attempt.legalMoves ? joined : main;
}

/** Whether two wordings alternate, as those of a base case and the other case do, without saying each move twice. */
function takesTurns({ rows }: Trial): boolean {
  const echoes = rows.every(({ listed }, at) => at % 2 === 0 || listed.move === rows[at - 1]!.listed.move);
  const alternates = rows.every(({ shape }, at) => shape !== rows[at - 1]?.shape);
  return rows.length >= CONVINCING_MOVES && alternates && !(echoes && rows.length !== CONVINCING_MOVES);
}

/** Whether one wording is kept for the smallest disk, and another has all the others. */
function sharesTheDisks({ shapes, rows }: Trial): boolean {
  const [one, other] = [shapes[0], shapes.at(-1)!].map((shape) => rows.filter((row) => row.shape === shape));
  const isBaseCase = (rows: Trial['rows']): boolean =>
    rows.length > 0 && rows.every(({ listed }) => (listed.disk ?? 1) === 1);
  const isOtherCase = (rows: Trial['rows']): boolean =>
    rows.every(({ shape, listed }) => labelsDisk(shape) && listed.disk! > 1);
  return (
    (other!.length > one!.length / 5 || (isBaseCase(other!) && one![0]!.listed.disk !== null)) &&
    ((isBaseCase(one!) && isOtherCase(other!)) || (isBaseCase(other!) && isOtherCase(one!)))
  );
}
