import { RULES, type Breach, type Rules, type RulesName } from './rule-sets.js';
import { sourceOf, targetOf, type Move, type Peg } from './move.js';
import { MAX_DISKS, type Position } from './position.js';

/** What lies on top of an empty peg: wider than any disk, so that anything may go on it. */
export const FLOOR = MAX_DISKS + 1;

export type IllegalMove = 'same_peg' | 'empty_peg' | 'larger_on_smaller' | Breach;

const MAX_PEGS = 4;

/** The rule engine: stacks of disks, numbered from 1, the smallest. */
export class Board {
  readonly disks: number;
  readonly rules: Rules;
  // Each stack is a linked list. One array holds each peg's top disk, and then the disk beneath each disk.
  // With `declare` it is never undefined, so V8 need not check it on each move.
  declare private readonly links: Uint8Array;

  constructor(position: Position, rules: RulesName = 'classic') {
    this.rules = RULES[rules];
    this.disks = position.length;
    this.links = new Uint8Array(MAX_PEGS + 1 + this.disks).fill(FLOOR);
    for (let disk = this.disks; disk >= 1; disk--) {
      const peg = position[disk - 1]!;
      this.lay(disk, peg, this.top(peg));
    }
  }

  /** The disk on top of `peg`, or `FLOOR`. */
  top(peg: Peg): number {
    return this.links[peg]!;
  }

  /** Why `move` is illegal here, or null. */
  check(move: Move): IllegalMove | null {
    const from = sourceOf(move);
    const to = targetOf(move);
    if (from === to) return 'same_peg';
    const breach = this.rules.breach(move);
    if (breach !== null || this.top(from) < this.top(to)) return breach;
    return this.top(from) === FLOOR ? 'empty_peg' : 'larger_on_smaller';
  }

  /** Makes `move` and returns null, or changes nothing and returns why it is illegal. */
  play(move: Move): IllegalMove | null {
    const illegal = this.check(move);
    if (illegal === null) this.transfer(sourceOf(move), targetOf(move));
    return illegal;
  }

  /**
   * Moves the top disk of `from` and returns its number, or returns 0 if it does not fit. It is for solvers,
   * which know what moves their rules have.
   */
  transfer(from: Peg, to: Peg): number {
    const disk = this.top(from);
    const covered = this.top(to);
    if (disk >= covered) return 0;
    this.links[from] = this.beneath(disk);
    this.lay(disk, to, covered);
    return disk;
  }

  isTowerOn(peg: Peg): boolean {
    return this.rules.pegs.every((other) => other === peg || this.top(other) === FLOOR);
  }

  isAt(position: Position): boolean {
    // Nearly always, the smallest disk alone says no.
    if (this.top(position[0]!) !== 1) return false;
    return this.rules.pegs.every((peg) => {
      let disk = this.top(peg);
      while (disk !== FLOOR && position[disk - 1] === peg) disk = this.beneath(disk);
      return disk === FLOOR;
    });
  }

  /** Each peg's disks, from the bottom up. */
  stacks(): number[][] {
    return this.rules.pegs.map((peg) => {
      const stack: number[] = [];
      for (let disk = this.top(peg); disk !== FLOOR; disk = this.beneath(disk)) stack.push(disk);
      return stack.reverse();
    });
  }

  position(): Position {
    const position = new Array<Peg>(this.disks);
    for (const peg of this.rules.pegs) {
      for (let disk = this.top(peg); disk !== FLOOR; disk = this.beneath(disk)) {
        position[disk - 1] = peg;
      }
    }
    return position;
  }

  private beneath(disk: number): number {
    return this.links[MAX_PEGS + disk]!;
  }

  private lay(disk: number, peg: Peg, covered: number): void {
    this.links[MAX_PEGS + disk] = covered;
    this.links[peg] = disk;
  }
}
