import { makeArrow } from '../notation/move.js';
import { makePosition, pegLetter } from '../notation/position.js';
import { makeCount, makeCountOf } from '../notation/quantity.js';
import { sourceOf, type Peg } from '../rules/move.js';
import type { Puzzle } from '../rules/puzzle.js';
import type { Fault, Judgement, Problem } from './findings.js';

const MOST_ITEMS_NAMED = 10;
const PLAIN_FORM = 'Print only the moves, one a line, as A->C.';
const GIVE_DISKS = 'Give the number of disks.';

/** The verdict's details, with all that someone who marks by it must not miss. */
export function describeVerdict(judgement: Judgement): string {
  const { reading, crashLine } = judgement;
  const warning = reading.targetFirst ? 'Only if each move names its target first, then its source. ' : '';
  const crash = crashLine === null ? '' : ` The program reports an error on line ${crashLine}.`;
  return `${warning}${describeOutcome(judgement)}${crash}`;
}

function describeOutcome(judgement: Judgement): string {
  if (judgement.verdict === 'illegal') {
    const { fault, legalMoves } = judgement;
    const why = describeFault(fault);
    const count = judgement.disksFrom === 'stated' && fault.rule === 'empty_peg';
    const where = `Move ${makeCount(legalMoves + 1)} (line ${fault.line}), ${makeArrow(fault.move)}`;
    return `${where}: ${why}${count ? `, with ${describeDisks(judgement)}` : ''}.`;
  }
  const played = `${describeDisks(judgement)}, ${makeCountOf(judgement.moves, 'move')}`;
  if (judgement.verdict === 'unfinished') {
    const { line, movesLeft, goal } = judgement;
    const finish = goal === null ? 'reach the goal' : `finish on ${pegLetter(goal)}`;
    return `${played}, the last on line ${line}; ${makeCount(movesLeft)} more would ${finish}.`;
  }
  const { endsOn, extraMoves, reading, disksFrom, disks, puzzle } = judgement;
  const extra = extraMoves === 0 ? '' : ` (${makeCountOf(extraMoves, 'extra move')})`;
  if (puzzle !== null) return `${played}${extra}, ${describeEnds(puzzle)}.`;
  const ending = `${played}${extra}, ends on ${pegLetter(endsOn!)}`;
  const usualGoal = (reading.pegNames.length - 1) as Peg;
  if (endsOn === usualGoal) return `${ending}.`;
  const doubt =
    disksFrom === 'assumed' ? ` A solve of ${disks + 1} disks that stops halfway looks the same.` : '';
  return `${ending}, not ${pegLetter(usualGoal)}.${doubt}`;
}

function describeEnds({ start, goal }: Puzzle): string {
  return `from ${makePosition(start)} to ${makePosition(goal)}`;
}

function describeDisks(judgement: Judgement): string {
  const disks = makeCountOf(judgement.disks, 'disk');
  if (judgement.disksFrom === 'stated') return `${disks} (from line ${judgement.statedOn})`;
  return judgement.disksFrom === 'assumed' ? `Assuming ${disks}` : disks;
}

function describeFault({ rule, move, top, onto, named }: Fault): string {
  const from = pegLetter(sourceOf(move));
  switch (rule) {
    case 'same_peg':
      return 'a move goes from one peg to another';
    case 'empty_peg':
      return `peg ${from} is empty`;
    case 'no_such_peg':
      return 'there is no such peg';
    case 'not_clockwise':
      return 'disks move only clockwise';
    case 'not_neighbours':
      return 'disks move only to a neighbouring peg';
    case 'wrong_disk':
      return `the top of ${from} is disk ${top}, not disk ${named!}`;
    case 'larger_on_smaller':
      return `the larger disk ${top} cannot go on the smaller disk ${onto}`;
  }
}

/** `Read as "disk, from, to"; pegs 0, 1, 2 are A, B, C. Skipped text on line 1.` */
export function describeReading({ reading, skippedLines, rules }: Judgement): string {
  const { parts, pegNames, smallestDisk, diskStep } = reading;
  const letters = pegNames.map((_, peg) => pegLetter(peg as Peg)).join(', ');
  const clauses = [parts ? `Read as "${parts.join(', ')}"` : 'Read from the pictures of the pegs'];
  if (pegNames.join(', ') !== letters) clauses.push(`pegs ${pegNames.join(', ')} are ${letters}`);
  if (smallestDisk !== 1 || diskStep < 0) clauses.push(`disk ${smallestDisk} is the smallest`);
  if (rules !== 'classic') clauses.push(`the rules are ${rules}`);
  const lines = `${skippedLines.length === 1 ? 'line' : 'lines'} ${listOf(skippedLines)}`;
  return `${clauses.join('; ')}.${skippedLines.length === 0 ? '' : ` Skipped text on ${lines}.`}`;
}

export function describeProblem(problem: Problem): string {
  switch (problem.cause) {
    case 'empty':
      return 'There are no moves: the text is empty.';
    case 'no_moves':
      return problem.crashLine === null
        ? `No moves found from line ${problem.line} on. A move names two pegs, as in A->C or "disk 1 from 1 to 3".`
        : `No moves found. The program reports an error on line ${problem.crashLine}.`;
    case 'broken_move':
      return `Line ${problem.line}: "${problem.value}" is not part of a whole move.`;
    case 'unknown_peg':
      return `Line ${problem.line}: "${problem.value}" is not one of the pegs ${problem.pegNames.join(', ')}.`;
    case 'picture_jump':
      return `The pegs shown on line ${problem.line} are not one move from those before. Print them after every move, in the same order.`;
    case 'maybe_move':
      return `Line ${problem.line} may be a move or a remark, and the verdict depends on which. ${PLAIN_FORM}`;
    case 'maybe_calls':
      return `From line ${problem.line}, each line names three pegs, so these may be calls and not moves. As moves they are illegal. ${PLAIN_FORM}`;
    case 'maybe_disks':
      return `From line ${problem.line}, each move has a number that is not the disk on top. If it is meant as the disk, the list is illegal. If not, leave it out.`;
    case 'no_direction':
      return `From line ${problem.line}, the moves are legal only if each names its target first, and their words do not say so. ${PLAIN_FORM}`;
    case 'two_lists':
      return `Lines ${problem.line} and ${problem.otherLine} each start a list of moves, and the two differ. Check one at a time.`;
    case 'other_count':
      return `Line ${problem.line} points to ${makeCountOf(problem.stated, 'disk')}, but the moves solve ${problem.moved}. ${GIVE_DISKS}`;
    case 'crash':
      return `The program reports an error on line ${problem.line}. Its moves solve ${makeCountOf(problem.moved, 'disk')}, but it may have stopped early. ${GIVE_DISKS}`;
    case 'several_solves':
      return `This holds ${problem.disks.length} solves, of ${listOf(problem.disks)} disks, starting on lines ${listOf(problem.lines)}. Check one at a time.`;
    case 'bad_heading':
      return `Line ${problem.line} names rules or positions that make no puzzle.`;
    case 'other_puzzle':
      return `Line ${problem.line} says that the list goes ${describeEnds(problem.puzzle)} under the ${problem.puzzle.rules} rules, which is not the puzzle that you gave.`;
    case 'unplaced_pegs':
      return 'The names of the pegs do not say which is which in this puzzle. Call them by letters from A, or by numbers.';
    case 'too_many_disks':
      return `The list has ${problem.disks} disks, and the limit under these rules is ${problem.limit}.`;
    case 'too_many_moves':
      return `The list is longer than the limit of ${makeCount(problem.limit)} moves.`;
    case 'long_gap':
      return 'The text goes on for over a million characters with no move.';
  }
}

/** `1, 2 and 3` */
function listOf(numbers: readonly number[]): string {
  const items = numbers.length > MOST_ITEMS_NAMED ? [...numbers.slice(0, MOST_ITEMS_NAMED), 'more'] : numbers;
  return items.join(', ').replace(/, (?=\w+$)/, ' and ');
}
