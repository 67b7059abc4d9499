import { expect, test } from 'vitest';
import { tower } from '../../../shared/rules/position.js';
import { Route } from '../../../shared/rules/classic/route.js';
import { ListTimeline } from './timeline.js';

test.each([1n, 1023n, 1024n, 1025n, 2048n, 4095n])('move %s of a list is that of its solve', (number) => {
  const route = new Route(tower(12));
  const list = new ListTimeline(route.from, [...route]);
  expect(list.moveAt(number)).toEqual(route.moveAt(number));
  expect(list.positionAfter(number)).toEqual(route.positionAfter(number));
});
