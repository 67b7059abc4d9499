/** A, B, C and, where the rules have it, D. */
export type Peg = 0 | 1 | 2 | 3;

/** The classic three. */
export const PEGS: readonly Peg[] = [0, 1, 2];
export const START_PEG: Peg = 0;
export const GOAL_PEG: Peg = 2;

/** Two pegs packed into a small integer, so that a solver can make billions without allocating. */
export type Move = number & { readonly brand: 'Move' };

/** A move, and the disk that makes it. */
export interface DiskMove {
  readonly disk: number;
  readonly move: Move;
}

export function isPeg(value: unknown): value is Peg {
  return value === 0 || value === 1 || value === 2 || value === 3;
}

/** Of the classic three, the peg that is neither of two others. */
export function sparePeg(one: Peg, other: Peg): Peg {
  return (3 - one - other) as Peg;
}

export function moveOf(from: Peg, to: Peg): Move {
  return ((from << 2) | to) as Move;
}

export function sourceOf(move: Move): Peg {
  return (move >> 2) as Peg;
}

export function targetOf(move: Move): Peg {
  return (move & 3) as Peg;
}

/** The peg that `move` leaves alone. */
export function spareOf(move: Move): Peg {
  return sparePeg(sourceOf(move), targetOf(move));
}

/** The move that undoes `move`. */
export function reverseOf(move: Move): Move {
  return moveOf(targetOf(move), sourceOf(move));
}

/** The six moves between different pegs: A->B, A->C, B->A, B->C, C->A, C->B. */
export const MOVES: readonly Move[] = PEGS.flatMap((from) =>
  PEGS.filter((to) => to !== from).map((to) => moveOf(from, to)),
);

/** Every move of any rules, in the order that gives each its letter and number for good: then A->D, B->D, C->D, D->A, D->B, D->C. */
export const MOVE_CODES: readonly Move[] = [
  ...MOVES,
  ...PEGS.map((peg) => moveOf(peg, 3)),
  ...PEGS.map((peg) => moveOf(3, peg)),
];
