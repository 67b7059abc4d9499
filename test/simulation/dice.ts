import type { Random } from '../../server/rooms/random.js';

/** Chance from a seed, by xorshift. */
export class Dice implements Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  pick(count: number) {
    this.state ^= this.state << 13;
    this.state ^= this.state >>> 17;
    this.state ^= this.state << 5;
    return Math.floor(((this.state >>> 0) / 2 ** 32) * count);
  }

  between = (least: number, most: number) => least + this.pick(most - least + 1);
  chance = (probability: number) => this.pick(10_000) < probability * 10_000;
  oneOf = <Item>(items: readonly Item[]) => items[this.pick(items.length)];
  id = (length = 16) => Array.from({ length }, () => this.pick(36).toString(36)).join('');
}
