import { tower, towerPeg } from '../rules/position.js';
import { goalTower } from '../rules/puzzle.js';
import { distanceToGoal, maxSolvableDisks } from '../rules/shortest-way.js';
import type { Assignment } from './assignment.js';
import type { DiskCount, Fault, Outcome, Reading } from './findings.js';
import type { MainList } from './lists.js';
import type { Remarks, StatedCount } from './remarks.js';
import { UnreadableList } from './report.js';

/**
 * How many disks a list is about, by what its text says. The first half of a solve is a solve of one disk fewer,
 * so a finished list gets no verdict while anything hints that it was meant to be longer.
 */
export function diskCountOf(
  list: MainList,
  { counts, totals, crashLine }: Remarks,
  assignment: Assignment,
): DiskCount {
  const { disks: moved, solvedOn, first } = list.attempt;

  // The count that opens the text may be an example's, and the one just before the list may be a part's.
  const before = counts.filter(({ line }) => line <= first!.line);
  const labelled = before.filter(({ isLabelled }) => isLabelled);
  const [opening = counts[0], ...later] = labelled.length > 0 ? labelled : before;
  const lead = later.length > 0 && later.at(-1)!.disks > opening!.disks ? later.at(-1) : opening;
  const agreeing = counts.find(({ disks }) => disks === moved);
  const from = ({ disks, line }: StatedCount): DiskCount => ({ disks, disksFrom: 'stated', statedOn: line });

  if (lead && agreeing && lead.disks <= moved && solvedOn !== null) return from(agreeing);
  if (lead && (lead.disks >= moved || (lead.isLabelled && !agreeing))) {
    const isSure = lead.isLabelled
      ? lead.line <= first!.line || !agreeing
      : lead.line <= first!.line && !agreeing;
    // A prompt whose answer is not echoed may be followed by the number of moves.
    const mayCountMoves = lead.disks === list.moves && lead.disks > moved + 1;
    if ((isSure && !mayCountMoves) || solvedOn === null) return from(lead);
    throw new UnreadableList({ cause: 'other_count', line: lead.line, stated: lead.disks, moved });
  }
  if (solvedOn === null) return { disks: likelyDisks(list, assignment), disksFrom: 'assumed' };
  if (crashLine !== null) throw new UnreadableList({ cause: 'crash', line: crashLine, moved });
  const [total] = totals;
  if (total && total.moves > list.moves && !totals.some(({ moves }) => moves === list.moves)) {
    const disks = disksSolvedIn(total.moves, assignment);
    if (fewestMoves(disks, assignment) === total.moves) {
      throw new UnreadableList({ cause: 'other_count', line: total.line, stated: disks, moved });
    }
  }
  return { disks: moved, disksFrom: 'assumed' };
}

/** A legal list has the disks that it moves. One that breaks off gives only hints. */
function likelyDisks({ attempt: { fault, disks }, moves }: MainList, assignment: Assignment): number {
  if (fault === null) return disks;
  const byLength = disksSolvedIn(moves, assignment);
  if (fewestMoves(byLength, assignment) === moves && byLength >= Math.max(disks, 3)) return byLength;
  return Math.max(
    disks,
    byLength,
    ...[fault.top, fault.named ?? 0].filter((disk) => disk <= maxSolvableDisks(assignment.rules)),
  );
}

function fewestMoves(disks: number, { rules }: Assignment): number {
  return Number(distanceToGoal({ rules, goal: goalTower(rules, disks) }, tower(disks)));
}

/** The tallest tower that so many moves can solve. */
function disksSolvedIn(moves: number, assignment: Assignment): number {
  let disks = 1;
  while (disks < maxSolvableDisks(assignment.rules) && fewestMoves(disks + 1, assignment) <= moves) disks++;
  return disks;
}

/** How a list fares with `disks` disks. */
export function outcomeOf(
  { attempt }: MainList,
  disks: number,
  reading: Reading,
  assignment: Assignment,
): Outcome & { legalMoves: number } {
  const { fault, legalMoves, solvedOn } = attempt;
  const { rules, puzzle, goalPegs } = assignment;
  const limit = maxSolvableDisks(rules);
  if (disks > limit) throw new UnreadableList({ cause: 'too_many_disks', disks, limit });
  if (attempt.disks > disks) {
    const { listed, movesBefore } = attempt.debuts[disks]!;
    const { move, line } = listed;
    const fault: Fault = { rule: 'empty_peg', move, line, top: 0, onto: 0, named: null };
    return { verdict: 'illegal', fault, legalMoves: movesBefore };
  }
  if (fault !== null) {
    const own = (disk: number): number => reading.smallestDisk + (disk - 1) * reading.diskStep;
    const isAboutTheDisk = fault.rule === 'larger_on_smaller' || fault.rule === 'wrong_disk';
    const rule = isAboutTheDisk && fault.top > disks ? 'empty_peg' : fault.rule;
    const named = fault.named === null ? null : own(fault.named);
    const ownFault = { ...fault, rule, top: own(fault.top), onto: own(fault.onto), named };
    return { verdict: 'illegal', fault: ownFault, legalMoves };
  }
  if (solvedOn !== null && (puzzle !== null || attempt.disks === disks)) {
    const { start, goal } = puzzle ?? { start: tower(disks), goal: tower(disks, solvedOn) };
    const extraMoves = legalMoves - Number(distanceToGoal({ rules, goal }, start));
    return {
      verdict: extraMoves === 0 ? 'optimal' : 'solved',
      endsOn: towerPeg(goal),
      extraMoves,
      legalMoves,
    };
  }
  const position =
    solvedOn === null
      ? attempt.board.position().slice(0, disks)
      : [...tower(attempt.disks, solvedOn), ...tower(disks - attempt.disks)];
  const nearest = (puzzle ? [puzzle.goal] : goalPegs.map((peg) => tower(disks, peg)))
    .map((goal) => ({ goal: towerPeg(goal), movesLeft: distanceToGoal({ rules, goal }, position) }))
    .reduce((best, next) => (next.movesLeft <= best.movesLeft ? next : best));
  return { verdict: 'unfinished', line: attempt.lastLine, ...nearest, legalMoves };
}
