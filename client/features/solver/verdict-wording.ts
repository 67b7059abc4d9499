// The checker's findings in the page's language. The command's are in shared/checker/english.ts.
import { msg, str } from '@lit/localize';
import type { Fault, Judgement, Problem } from '../../../shared/checker/findings.js';
import { makeArrow } from '../../../shared/notation/move.js';
import { makePosition, pegLetter } from '../../../shared/notation/position.js';
import { sourceOf } from '../../../shared/rules/move.js';
import type { Puzzle } from '../../../shared/rules/puzzle.js';
import { RULES } from '../../../shared/rules/rule-sets.js';
import { formatNumber } from '../../locales/format.js';
import { locale } from '../../locales/locale.js';
import { plural } from '../../locales/plural.js';
import { describeRefusal } from '../../locales/refusals.js';
import { describeDisks, rulesWords } from '../../ui/puzzle/wording.js';
import { describeMoves } from '../../locales/moves.js';

const MOST_LINES_NAMED = 10;

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

export function nameOfVerdict({ verdict }: Judgement): string {
  return {
    optimal: msg('Optimal.'),
    solved: msg('Solved.'),
    unfinished: msg('Unfinished.'),
    illegal: msg('Illegal.'),
  }[verdict];
}

export function describeVerdict(judgement: Judgement): string {
  const { reading, crashLine } = judgement;
  return sentences(
    reading.targetFirst && msg('Only if each move names its target first, then its source.'),
    describeOutcome(judgement),
    crashLine !== null && describeCrash(crashLine),
  );
}

function describeOutcome(judgement: Judgement): string {
  const [disks, moves] = [describeCount(judgement), describeMoves(judgement.moves)];
  const played = msg(str`${disks}, ${moves}.`);
  if (judgement.verdict === 'illegal') {
    const { fault, legalMoves, disksFrom } = judgement;
    const [number, line, move] = [formatNumber(legalMoves + 1), fault.line, makeArrow(fault.move)];
    return sentences(
      msg(str`Move ${number} (line ${line}) is ${move}.`),
      describeFault(fault),
      disksFrom === 'stated' && fault.rule === 'empty_peg' && msg(str`The tower has ${disks}.`),
    );
  }
  if (judgement.verdict === 'unfinished') {
    const { line, goal } = judgement;
    const [left, peg] = [describeMoves(judgement.movesLeft), goal === null ? '' : pegLetter(goal)];
    const rest =
      goal === null
        ? msg(str`Reaching the goal takes ${left} more.`)
        : msg(str`Finishing on ${peg} takes ${left} more.`);
    return sentences(played, msg(str`The last is on line ${line}.`), rest);
  }
  const { endsOn, extraMoves, puzzle, rules, disksFrom } = judgement;
  const fewest = formatNumber(judgement.moves - extraMoves);
  const counts = sentences(played, extraMoves > 0 && msg(str`The minimum is ${fewest}.`));
  if (puzzle !== null) return sentences(counts, describeEnds(puzzle));
  const [peg, usual, taller] = [
    pegLetter(endsOn!),
    pegLetter(RULES[rules].pegs.at(-1)!),
    judgement.disks + 1,
  ];
  return sentences(
    counts,
    peg === usual ? msg(str`It ends on ${peg}.`) : msg(str`It ends on ${peg}, not ${usual}.`),
    peg !== usual &&
      disksFrom === 'assumed' &&
      msg(str`A solve of ${taller} disks that stops halfway looks the same.`),
  );
}

export function describeEnds({ start, goal }: Puzzle): string {
  const [from, to] = [makePosition(start), makePosition(goal)];
  return msg(str`The list goes from ${from} to ${to}.`);
}

function describeCount(judgement: Judgement): string {
  const disks = describeDisks(judgement.disks);
  if (judgement.disksFrom !== 'stated')
    return judgement.disksFrom === 'given' ? disks : msg(str`Assuming ${disks}`);
  const line = judgement.statedOn;
  return msg(str`${disks} (from line ${line})`);
}

function describeFault({ rule, move, top, onto, named }: Fault): string {
  const letter = pegLetter(sourceOf(move));
  if (rule === 'empty_peg') return msg(str`There is no disk on ${letter}.`);
  if (rule === 'wrong_disk') return msg(str`The top of ${letter} is disk ${top}, not disk ${named!}.`);
  if (rule === 'larger_on_smaller')
    return msg(str`The larger disk ${top} cannot go on the smaller disk ${onto}.`);
  return describeRefusal(rule);
}

function describeCrash(line: number): string {
  return msg(str`The program reports an error on line ${line}.`);
}

export function describeReading({ reading, skippedLines, rules }: Judgement): string {
  const { parts, pegNames, smallestDisk, diskStep } = reading;
  const words = { disk: msg('disk'), from: msg('from'), to: msg('to') };
  const order = parts?.map((part) => words[part]).join(', ');
  const [names, letters] = [pegNames.join(', '), RULES[rules].pegs.map(pegLetter).join(', ')];
  const [lines, rulesName] = [listOf(skippedLines), rulesWords()[rules].name];
  return sentences(
    rules !== 'classic' && msg(str`Rules: ${rulesName}.`),
    order ? msg(str`Read as “${order}”.`) : msg('Read from the pictures of the pegs.'),
    names !== letters && msg(str`Pegs ${names} are ${letters}.`),
    (smallestDisk !== 1 || diskStep < 0) && msg(str`Disk ${smallestDisk} is the smallest.`),
    skippedLines.length > 0 &&
      plural(
        skippedLines.length,
        msg(str`Skipped text on line ${lines}.`),
        msg(str`Skipped text on lines ${lines}.`),
      ),
  );
}

export function describeProblem(problem: Problem): string {
  const line = 'line' in problem ? problem.line : 0;
  const value = 'value' in problem ? problem.value : '';
  const limit = 'limit' in problem ? formatNumber(problem.limit) : '';
  const moved = 'moved' in problem ? describeDisks(problem.moved) : '';
  // Outside the messages, as a translation cannot hold a `>`.
  const example = 'A->C';
  const printPlainly = msg(str`Print only the moves, one a line, as ${example}.`);
  const giveDisks = msg('Give the number of disks.');
  const oneAtATime = msg('Check one at a time.');
  switch (problem.cause) {
    case 'empty':
      return msg('There are no moves: the text is empty.');
    case 'no_moves':
      return problem.crashLine === null
        ? msg(
            str`No moves found from line ${line} on. A move names two pegs, as in ${example} or “disk 1 from 1 to 3”.`,
          )
        : sentences(msg('No moves found.'), describeCrash(problem.crashLine));
    case 'broken_move':
      return msg(str`Line ${line}: “${value}” is not part of a whole move.`);
    case 'unknown_peg': {
      const names = problem.pegNames.join(', ');
      return msg(str`Line ${line}: “${value}” is not one of the pegs ${names}.`);
    }
    case 'picture_jump':
      return msg(
        str`The pegs shown on line ${line} are not one move from those before. Print them after every move, in the same order.`,
      );
    case 'maybe_move':
      return sentences(
        msg(str`Line ${line} may be a move or a remark, and the verdict depends on which.`),
        printPlainly,
      );
    case 'maybe_calls':
      return sentences(
        msg(
          str`From line ${line}, each line names three pegs, so these may be calls and not moves. As moves they are illegal.`,
        ),
        printPlainly,
      );
    case 'maybe_disks':
      return msg(
        str`From line ${line}, each move has a number that is not the disk on top. If it is meant as the disk, the list is illegal. If not, leave it out.`,
      );
    case 'no_direction':
      return sentences(
        msg(
          str`From line ${line}, the moves are legal only if each names its target first, and their words do not say so.`,
        ),
        printPlainly,
      );
    case 'two_lists': {
      const { otherLine } = problem;
      return sentences(
        msg(str`Lines ${line} and ${otherLine} each start a list of moves, and the two differ.`),
        oneAtATime,
      );
    }
    case 'other_count': {
      const stated = describeDisks(problem.stated);
      return sentences(msg(str`Line ${line} points to ${stated}, but the moves solve ${moved}.`), giveDisks);
    }
    case 'crash':
      return sentences(
        describeCrash(line),
        msg(str`Its moves solve ${moved}, but it may have stopped early.`),
        giveDisks,
      );
    case 'several_solves': {
      const [disks, lines] = [listOf(problem.disks), listOf(problem.lines)];
      return sentences(
        msg(str`This holds several solves, of ${disks} disks, starting on lines ${lines}.`),
        oneAtATime,
      );
    }
    case 'bad_heading':
      return msg(str`Line ${line} names rules or positions that make no puzzle.`);
    case 'other_puzzle': {
      const rulesName = rulesWords()[problem.puzzle.rules].name;
      return sentences(
        msg(str`Line ${line} names another puzzle than the one that you chose.`),
        msg(str`Rules: ${rulesName}.`),
        describeEnds(problem.puzzle),
      );
    }
    case 'unplaced_pegs':
      return msg(
        'The names of the pegs do not say which is which in this puzzle. Call them by letters from A, or by numbers.',
      );
    case 'too_many_disks': {
      const { disks } = problem;
      return msg(str`The list has ${disks} disks, and the limit under these rules is ${limit}.`);
    }
    case 'too_many_moves':
      return msg(str`The list is longer than the limit of ${limit} moves.`);
    case 'long_gap':
      return msg('The text goes on for over a million characters with no move.');
  }
}

function listOf(numbers: readonly number[]): string {
  const named = numbers.slice(0, MOST_LINES_NAMED).map(String);
  return new Intl.ListFormat(locale()).format(
    named.length < numbers.length ? [...named, msg('more')] : named,
  );
}
