/** Chance, handed in, so that a test can replay a room from a seed. */
export interface Random {
  /** A whole number below `count`. */
  pick(count: number): number;
  /** Safe in a URL, and too long to guess. */
  id(): string;
}
