import type { Peg } from '../rules/move.js';
import { MAX_DISKS, tower } from '../rules/position.js';
import type { DiskCount, Fault, Outcome, Reading } from './findings.js';
import type { MainList } from './lists.js';
import type { Remarks, StatedCount } from './remarks.js';
import { UnreadableList } from './report.js';
import type { CheckerRules } from './rules.js';

/**
 * How many disks a list is about, by what its text says. The first half of a solve is a solve of one disk fewer,
 * so a finished list gets no verdict while anything hints that it was meant to be longer.
 */
export function diskCountOf(
  list: MainList,
  { counts, totals, crashLine }: Remarks,
  rules: CheckerRules,
): DiskCount {
  const { disks: moved, towerPeg, first } = list.attempt;

  const lead = counts.find(({ isLabelled, line }) => isLabelled && line <= first!.line) ?? counts[0];
  const agreeing = counts.find(({ disks }) => disks === moved);
  const from = ({ disks, line }: StatedCount): DiskCount => ({ disks, disksFrom: 'stated', statedOn: line });

  if (lead && agreeing && lead.disks <= moved && towerPeg !== null) return from(agreeing);
  if (lead && (lead.disks >= moved || (lead.isLabelled && !agreeing))) {
    const isSure = lead.isLabelled
      ? lead.line <= first!.line || !agreeing
      : lead.line <= first!.line && !agreeing;
    // A prompt whose answer is not echoed may be followed by the number of moves.
    const mayCountMoves = lead.disks === list.moves && lead.disks > moved + 1;
    if ((isSure && !mayCountMoves) || towerPeg === null) return from(lead);
    throw new UnreadableList({ cause: 'other_count', line: lead.line, stated: lead.disks, moved });
  }
  if (towerPeg === null) return { disks: likelyDisks(list, rules), disksFrom: 'assumed' };
  if (crashLine !== null) throw new UnreadableList({ cause: 'crash', line: crashLine, moved });
  const [total] = totals;
  if (total && total.moves > list.moves && !totals.some(({ moves }) => moves === list.moves)) {
    const disks = disksSolvedIn(total.moves, rules);
    if (fewestMoves(disks, rules) === total.moves) {
      throw new UnreadableList({ cause: 'other_count', line: total.line, stated: disks, moved });
    }
  }
  return { disks: moved, disksFrom: 'assumed' };
}

/** A legal list has the disks that it moves. One that breaks off gives only hints. */
function likelyDisks({ attempt: { fault, disks }, moves }: MainList, rules: CheckerRules): number {
  if (fault === null) return disks;
  const byLength = disksSolvedIn(moves, rules);
  if (fewestMoves(byLength, rules) === moves && byLength >= Math.max(disks, 3)) return byLength;
  return Math.max(disks, byLength, ...[fault.top, fault.named ?? 0].filter((disk) => disk <= MAX_DISKS));
}

function fewestMoves(disks: number, rules: CheckerRules, goal = (rules.pegs - 1) as Peg): number {
  return Number(rules.distance(tower(disks), goal));
}

/** The tallest tower that so many moves can solve. */
function disksSolvedIn(moves: number, rules: CheckerRules): number {
  let disks = 1;
  while (disks < MAX_DISKS && fewestMoves(disks + 1, rules) <= moves) disks++;
  return disks;
}

/** How a list fares on a tower of `disks`. */
export function outcomeOf(
  { attempt }: MainList,
  disks: number,
  reading: Reading,
  rules: CheckerRules,
): Outcome & { legalMoves: number } {
  const { fault, legalMoves, towerPeg } = attempt;
  if (attempt.disks > disks) {
    const { listed, movesBefore } = attempt.debuts[disks]!;
    const fault: Fault = {
      rule: 'empty_peg',
      move: listed.move,
      line: listed.line,
      top: 0,
      onto: 0,
      named: null,
    };
    return { verdict: 'illegal', fault, legalMoves: movesBefore };
  }
  if (fault !== null) {
    const own = (disk: number): number => reading.smallestDisk + (disk - 1) * reading.diskStep;
    const rule = fault.top > disks && fault.rule !== 'same_peg' ? 'empty_peg' : fault.rule;
    const named = fault.named === null ? null : own(fault.named);
    return {
      verdict: 'illegal',
      fault: { ...fault, rule, top: own(fault.top), onto: own(fault.onto), named },
      legalMoves,
    };
  }
  if (towerPeg !== null && attempt.disks === disks) {
    const extraMoves = legalMoves - fewestMoves(disks, rules, towerPeg);
    return { verdict: extraMoves === 0 ? 'optimal' : 'solved', endsOn: towerPeg, extraMoves, legalMoves };
  }
  const position =
    towerPeg === null
      ? attempt.game.position().slice(0, disks)
      : [...tower(attempt.disks, towerPeg), ...tower(disks - attempt.disks)];
  const nearest = Array.from({ length: rules.pegs - 1 }, (_, at) => (at + 1) as Peg)
    .map((goal) => ({ goal, movesLeft: rules.distance(position, goal) }))
    .reduce((best, next) => (next.movesLeft <= best.movesLeft ? next : best));
  return { verdict: 'unfinished', line: attempt.lastLine, ...nearest, legalMoves };
}
