import { sourceOf, targetOf, type DiskMove, type Move } from '../rules/move.js';
import { pegLetter } from './position.js';

/** `A->C` */
export function makeArrow(move: Move): string {
  return `${pegLetter(sourceOf(move))}->${pegLetter(targetOf(move))}`;
}

/** `Move disk 1 from A to C` */
export function makeSentence({ disk, move }: DiskMove): string {
  return `Move disk ${disk} from ${pegLetter(sourceOf(move))} to ${pegLetter(targetOf(move))}`;
}
