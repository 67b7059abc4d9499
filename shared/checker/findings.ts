import type { IllegalMove } from '../rules/board.js';
import type { Move, Peg } from '../rules/move.js';
import type { Puzzle } from '../rules/puzzle.js';
import type { RulesName } from '../rules/rule-sets.js';

// What the checker finds, as codes and values. `english.ts` makes the command's sentences, and the page its own.

export type PegName = string | number;

/** A move as a list gives it. */
export interface ListedMove {
  readonly move: Move;
  /** The disk that the list says it moves, counted from 1, the smallest. */
  readonly disk: number | null;
  readonly line: number;
  /** Whether commentary parts it from the move before, and whether it stands in a line of commentary. */
  apart: boolean;
  inProse: boolean;
}

/** How a text was read. */
export interface Reading {
  /** The parts of a move in their order, or null where the moves come from pictures of the pegs. */
  readonly parts: readonly ('disk' | 'from' | 'to')[] | null;
  readonly pegNames: readonly PegName[];
  /** What the list calls the smallest disk, and whether larger ones count up or down from it. */
  readonly smallestDisk: number;
  readonly diskStep: 1 | -1;
  /** Nothing says which peg of a move is which, and the list is legal only with the target first. */
  readonly targetFirst: boolean;
}

/** An illegal move. Its disks have the list's own numbers. */
export interface Fault {
  readonly rule: IllegalMove | 'wrong_disk';
  readonly move: Move;
  readonly line: number;
  /** The disk on top of the source, the one on top of the target, and the one that the list names. */
  readonly top: number;
  readonly onto: number;
  readonly named: number | null;
}

/** `endsOn` and `goal` are the peg of a tower, or null where the goal is no tower. */
export type Outcome =
  | { readonly verdict: 'optimal' | 'solved'; readonly endsOn: Peg | null; readonly extraMoves: number }
  | {
      readonly verdict: 'unfinished';
      readonly line: number;
      readonly goal: Peg | null;
      readonly movesLeft: bigint;
    }
  | { readonly verdict: 'illegal'; readonly fault: Fault };

/** How many disks there are: given by the caller, stated on a line of the text, or assumed from the moves. */
export type DiskCount =
  | { readonly disks: number; readonly disksFrom: 'given' | 'assumed' }
  | { readonly disks: number; readonly disksFrom: 'stated'; readonly statedOn: number };

export type Judgement = Outcome &
  DiskCount & {
    readonly rules: RulesName;
    /** Null unless the caller or the list's heading gave a start or a goal. */
    readonly puzzle: Puzzle | null;
    /** How many moves the list has, and how many of them come before the first illegal one. */
    readonly moves: number;
    readonly legalMoves: number;
    /** How many moves were heard before the list began, as examples in the commentary. */
    readonly movesBefore: number;
    readonly reading: Reading;
    /** The first of the lines that were taken as commentary. */
    readonly skippedLines: readonly number[];
    /** Where the program's own error message stands. */
    readonly crashLine: number | null;
  };

/** Why a text has no verdict. */
export type Problem =
  | { readonly cause: 'empty' }
  | { readonly cause: 'no_moves'; readonly line: number; readonly crashLine: number | null }
  | { readonly cause: 'broken_move'; readonly line: number; readonly value: PegName }
  | {
      readonly cause: 'unknown_peg';
      readonly line: number;
      readonly value: PegName;
      readonly pegNames: readonly PegName[];
    }
  | {
      readonly cause:
        'picture_jump' | 'maybe_move' | 'maybe_calls' | 'maybe_disks' | 'no_direction' | 'bad_heading';
      readonly line: number;
    }
  | { readonly cause: 'two_lists'; readonly line: number; readonly otherLine: number }
  | { readonly cause: 'other_count'; readonly line: number; readonly stated: number; readonly moved: number }
  | { readonly cause: 'crash'; readonly line: number; readonly moved: number }
  | {
      readonly cause: 'several_solves';
      readonly line: number;
      readonly disks: number[];
      readonly lines: number[];
    }
  | { readonly cause: 'other_puzzle'; readonly line: number; readonly puzzle: Puzzle }
  | { readonly cause: 'unplaced_pegs' }
  | { readonly cause: 'too_many_disks'; readonly disks: number; readonly limit: number }
  | { readonly cause: 'too_many_moves'; readonly limit: number }
  | { readonly cause: 'long_gap' };
