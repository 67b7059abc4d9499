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
  private readonly beneath: Uint8Array;

  constructor(position: Position) {
    this.disks = position.length;
    this.beneath = new Uint8Array(this.disks + 1);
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
    if (this.top(from) < this.top(to)) return null;
    if (from === to) return 'same_peg';
    return this.top(from) === FLOOR ? 'empty_peg' : 'larger_on_smaller';
  }

  /** Makes `move` and returns null, or changes nothing and returns why it is illegal. */
  play(move: Move): IllegalMove | null {
    const illegal = this.check(move);
    if (illegal === null) this.push(targetOf(move), this.pop(sourceOf(move)));
    return illegal;
  }

  isTowerOn(peg: Peg): boolean {
    return PEGS.every((other) => other === peg || this.top(other) === FLOOR);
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
