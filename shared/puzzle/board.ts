import { PEGS, sourceOf, targetOf, type Move, type Peg } from './move.js';
import { MAX_DISKS, type Position } from './position.js';

/** What lies on top of an empty peg: wider than any disk, so that anything may go on it. */
export const FLOOR = MAX_DISKS + 1;

export type IllegalMove = 'same_peg' | 'empty_peg' | 'larger_on_smaller';

/** The rule engine: three stacks of disks, numbered from 1, the smallest. */
export class Board {
  readonly disks: number;
  // Each stack is a linked list: `tops` holds its head, and `beneath[disk]` the disk under that one.
  private readonly tops = new Uint8Array(PEGS.length).fill(FLOOR);
  private readonly beneath = new Uint8Array(MAX_DISKS + 1);

  constructor(position: Position) {
    this.disks = position.length;
    for (let disk = this.disks; disk >= 1; disk--) this.push(position[disk - 1]!, disk);
  }

  /** The disk on top of `peg`, or `FLOOR`. */
  top(peg: Peg): number {
    return this.tops[peg]!;
  }

  /** Why `move` is illegal here, or null. */
  check(move: Move): IllegalMove | null {
    const from = sourceOf(move);
    const to = targetOf(move);
    if (this.allows(from, to)) return null;
    if (from === to) return 'same_peg';
    return this.top(from) === FLOOR ? 'empty_peg' : 'larger_on_smaller';
  }

  /** Makes `move` and returns null, or changes nothing and returns why it is illegal. */
  play(move: Move): IllegalMove | null {
    return this.transfer(sourceOf(move), targetOf(move)) === 0 ? this.check(move) : null;
  }

  /** Moves the top disk of `from` and returns its number, or changes nothing and returns 0 if it may not. */
  transfer(from: Peg, to: Peg): number {
    if (!this.allows(from, to)) return 0;
    const disk = this.pop(from);
    this.push(to, disk);
    return disk;
  }

  isTowerOn(peg: Peg): boolean {
    // Two pegs have the same top only when both are empty.
    return this.tops[(peg + 1) % PEGS.length] === this.tops[(peg + 2) % PEGS.length];
  }

  /** Each peg's disks, from the bottom up. */
  stacks(): number[][] {
    return PEGS.map((peg) => {
      const stack: number[] = [];
      for (let disk = this.top(peg); disk !== FLOOR; disk = this.beneath[disk]!) stack.push(disk);
      return stack.reverse();
    });
  }

  position(): Position {
    const position = new Array<Peg>(this.disks);
    for (const peg of PEGS) {
      for (let disk = this.top(peg); disk !== FLOOR; disk = this.beneath[disk]!) {
        position[disk - 1] = peg;
      }
    }
    return position;
  }

  private allows(from: Peg, to: Peg): boolean {
    return this.top(from) < this.top(to);
  }

  private push(peg: Peg, disk: number): void {
    this.beneath[disk] = this.top(peg);
    this.tops[peg] = disk;
  }

  private pop(peg: Peg): number {
    const disk = this.top(peg);
    this.tops[peg] = this.beneath[disk]!;
    return disk;
  }
}
