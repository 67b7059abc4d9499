// What the board says, on the screen and to a screen reader.
import { pegLetter } from '../../../shared/notation/position.js';
import type { Peg } from '../../../shared/rules/move.js';
import type { Position } from '../../../shared/rules/position.js';

export function describePeg(peg: Peg, position: Position, goal: Peg | null): string {
  const stack = position.flatMap((on, index) => (on === peg ? [index + 1] : []));
  const disks = stack.length === 0 ? 'empty' : `from the top, ${stack.join(', ')}`;
  return `Peg ${pegLetter(peg)}${peg === goal ? ', the goal' : ''}: ${disks}`;
}

export function tooLarge(disk: number, beneath: number): string {
  return `Disk ${disk} is larger than disk ${beneath}, so it cannot go on top.`;
}

export function nothingToLift(peg: Peg): string {
  return `There is no disk on ${pegLetter(peg)}.`;
}

export function wrongTower(peg: Peg, goal: Peg): string {
  return `A fine tower, but on ${pegLetter(peg)}. The goal is ${pegLetter(goal)}.`;
}

export function lesson(holding: boolean, goal: Peg): string {
  return holding
    ? 'Now pick a peg for it: an empty one, or one with a larger disk.'
    : `Move every disk to ${pegLetter(goal)}, one at a time. Tap or drag a peg’s top disk.`;
}
