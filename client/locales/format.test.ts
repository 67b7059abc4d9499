import { expect, test } from 'vitest';
import { formatPace, formatPlace, formatTime } from './format.js';

test.each([
  [7250, 3, '7.250'],
  [7005, 3, '7.005'],
  [59_999, 1, '59.9'],
  [67_250, 3, '1:07.250'],
  [600_000, 0, '10:00'],
  [-40, 1, '0.0'],
])('%i ms to %i decimals is %s', (ms, decimals, text) => {
  expect(formatTime(ms, decimals)).toBe(text);
});

test('places are English ordinals', () => {
  expect([1, 2, 3, 4, 11, 12, 13, 21, 32].map(formatPlace).join(' ')).toBe(
    '1st 2nd 3rd 4th 11th 12th 13th 21st 32nd',
  );
});

test('a solve that took no time has no pace', () => {
  expect([formatPace(7, 2000), formatPace(1, 0)]).toEqual(['3.50', '–']);
});
