import { expect, test } from 'vitest';
import { parsePosition } from '../../../shared/notation/position.js';
import { parseLetters } from '../../../shared/notation/timed-moves.js';
import { Board } from '../../../shared/rules/board.js';
import { moveOf } from '../../../shared/rules/move.js';
import { movesNeeded } from '../../../shared/rules/classic/placements.js';
import { hintFor, undoFor } from './aids.js';

test.each(['AAAA', 'BCAB', 'CCAB', 'ABCAB'])('following the hints from %s wastes no move', (text) => {
  const start = parsePosition(text);
  const board = new Board(start);
  let moves = 0;
  for (let hint; (hint = hintFor(board.position())); moves++) expect(board.play(hint.move)).toBeNull();
  expect(moves).toBe(movesNeeded(start));
});

test('a hint gives its reason', () => {
  expect(hintFor(parsePosition('AAA')).text).toBe(
    'Move disk 1 from A to C: that clears the way for disk 2 to reach B.',
  );
  expect(hintFor(parsePosition('ABB')).text).toBe(
    'Move disk 3 from A to C: it is the largest disk not yet on C, and its way is clear.',
  );
});

test('undo after undo walks back to the start, and stops there', () => {
  const moves = parseLetters('ba');
  for (let undo; (undo = undoFor(moves)) !== null;) moves.push(undo);
  expect(moves.slice(2)).toEqual([moveOf(1, 0), moveOf(2, 0)]);
});
