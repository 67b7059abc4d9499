import { CONVINCING_MOVES } from '../attempt.js';
import type { Problem } from '../findings.js';
import { mostly } from './groups.js';
import { labelsDisk } from './shape.js';
import { bestTrialOf, isPlainlyAMove, proofOf, shapesBeside, trialOf, type Trial } from './trial.js';

/** What else the text could mean, if that would change the verdict. */
export function doubtAbout(list: Trial): Problem | null {
  const { sample, shapes, reading, rows, attempt } = list;
  const [shape] = shapes;
  const { line } = shape.model[0]!;
  const isWorded = shape.model.slice(1).some(({ words }) => words !== 0);
  if (reading.targetFirst && isWorded) return { cause: 'no_direction', line };
  if (failsAtOnce(list) && !labelsDisk(shape)) {
    if (shape.namesSpare && rows.length > 1) return { cause: 'maybe_calls', line };
    const mayBeNoDisk = isWorded && shape.disk !== null && attempt.fault!.rule === 'wrong_disk';
    if (mayBeNoDisk && isSolve(trialOf(sample, [{ ...shape, disk: null }], reading)))
      return { cause: 'maybe_disks', line };
  }
  if (attempt.fault !== null && runsDownColumns(list)) return { cause: 'maybe_move', line };
  for (const other of shapesBeside(list)) {
    const doubt = doubtFrom(bestTrialOf(sample, other), list);
    if (doubt !== null) return doubt;
  }
  return null;
}

/** Whether something that was taken as commentary has as good a claim to be the list. */
function doubtFrom(rival: Trial, list: Trial): Problem | null {
  const { rows, attempt } = list;
  if (rival.rows.length === rows.length && rival.attempt.repeats(attempt)) return null;
  const lines = [list, rival].map(({ shapes: [{ model }] }) => model[0]!.line) as [number, number];
  if (rows.length < CONVINCING_MOVES) {
    const matters = attempt.fault === null || (rows.length === 1 && rival.attempt.fault === null);
    return matters && isPlainlyAMove(rival.shapes[0]) ? { cause: 'maybe_move', line: lines[1] } : null;
  }
  const isAsLong = rival.rows.length > rows.length / 2;
  const isInside = mostly(rival.rows, ({ start }) => start > rows[0]!.start && start < rows.at(-1)!.start);
  const contradicts = isInside
    ? isSolve(rival) && failsAtOnce(list) && (isAsLong || !isPlainlyAMove(list.shapes[0]))
    : isAsLong &&
      (isSolve(rival) ||
        (attempt.solvedOn !== null && proofOf(rival) > 0 && !rival.attempt.repeats(attempt)));
  return contradicts ? { cause: 'two_lists', line: Math.min(...lines), otherLine: Math.max(...lines) } : null;
}

/** Whether each line has several moves, with step numbers that go down the page and not across. */
function runsDownColumns({ sample: { fields }, rows }: Trial): boolean {
  const firsts = rows.filter(({ listed }, at) => listed.line !== rows[at - 1]?.listed.line);
  const isNumbered = firsts.every(({ start }, at) => fields[start - 1]?.value === at + 1);
  return (
    isNumbered &&
    firsts.length >= CONVINCING_MOVES &&
    rows[1] !== firsts[1] &&
    Number(fields[rows[1]!.start - 1]!.value) > firsts.length
  );
}

function failsAtOnce(trial: Trial): boolean {
  return trial.attempt.fault !== null && proofOf(trial) === 0;
}

function isSolve(trial: Trial): boolean {
  return trial.attempt.solvedOn !== null && proofOf(trial) > 0;
}
