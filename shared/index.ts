export { CodedError } from './coded-error.js';
export { makeArrow } from './notation/move.js';
export { makePosition, parsePosition } from './notation/position.js';
export { Board, FLOOR, type IllegalMove } from './puzzle/board.js';
export { moveOf, sourceOf, targetOf, type Move, type Peg } from './puzzle/move.js';
export { MAX_DISKS, tower, type Position } from './puzzle/position.js';
export { IterativeSolver } from './solver/iterative.js';
export { movesToTower } from './solver/placements.js';
