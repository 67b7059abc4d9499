import { CodedError } from '../coded-error.js';
import { pegLetter } from '../notation/position.js';
import { describeProblem, describeReading, describeVerdict } from './english.js';
import type { Judgement, Problem } from './findings.js';

/** A verdict as the library returns it and `check --json` prints it. */
export interface Report extends Pick<Judgement, 'verdict' | 'disks' | 'disksFrom' | 'moves' | 'legalMoves'> {
  /** For a finished list: the peg of the tower, if the goal is one, and the moves beyond the fewest. */
  readonly endsOn?: string;
  readonly extraMoves?: number;
  /** The line of the illegal move, or of an unfinished list's last. */
  readonly line?: number;
  /** The verdict's details, and how the list was read, in English. */
  readonly message: string;
  readonly reading: string;
}

export function reportOf(judgement: Judgement): Report {
  const { verdict, disks, disksFrom, moves, legalMoves } = judgement;
  const details =
    'endsOn' in judgement
      ? {
          ...(judgement.endsOn !== null && { endsOn: pegLetter(judgement.endsOn) }),
          extraMoves: judgement.extraMoves,
        }
      : { line: ('fault' in judgement ? judgement.fault : judgement).line };
  const sentences = { message: describeVerdict(judgement), reading: describeReading(judgement) };
  return { verdict, disks, disksFrom, moves, legalMoves, ...details, ...sentences };
}

type Code = 'unreadable' | 'ambiguous' | 'several_solves' | 'too_long';

/** Every other cause is `ambiguous`. */
const CODES: Partial<Record<Problem['cause'], Code>> = {
  empty: 'unreadable',
  no_moves: 'unreadable',
  broken_move: 'unreadable',
  unknown_peg: 'unreadable',
  picture_jump: 'unreadable',
  bad_heading: 'unreadable',
  several_solves: 'several_solves',
  too_many_moves: 'too_long',
  too_many_disks: 'too_long',
  long_gap: 'too_long',
};

/** Thrown for a text that can have no verdict. */
export class UnreadableList extends CodedError<Code> {
  readonly line: number | undefined;

  constructor(readonly problem: Problem) {
    super(CODES[problem.cause] ?? 'ambiguous', describeProblem(problem));
    this.line = 'line' in problem ? problem.line : undefined;
  }
}
