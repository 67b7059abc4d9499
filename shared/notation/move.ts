import { sourceOf, targetOf, type Move } from '../puzzle/move.js';
import { pegLetter } from './position.js';

/** `A->C` */
export function makeArrow(move: Move): string {
  return `${pegLetter(sourceOf(move))}->${pegLetter(targetOf(move))}`;
}
