import { expect, test } from 'vitest';
import { Route } from './classic/route.js';
import { towerPuzzle } from './puzzle.js';
import { ListTimeline } from './timeline.js';

test.each([1n, 63n, 64n, 65n, 128n, 255n])('move %s of a list is that of its solve', (number) => {
  const puzzle = towerPuzzle('classic', 8);
  const route = new Route(puzzle.start);
  const list = new ListTimeline(puzzle, [...route]);
  expect([...list]).toEqual([...route]);
  expect(list.moveAt(number)).toEqual(route.moveAt(number));
  expect(list.positionAfter(number)).toEqual(route.positionAfter(number));
});
