import { expect, test } from 'vitest';
import { describeTrouble } from './connection-wording.js';

test('someone who has solved it offline is not told to play on', () => {
  const race = { racers: [{ personId: 'ada', timeMs: null, movesNeeded: 0 }] };
  expect(describeTrouble({ status: 'reconnecting', phase: 'racing', you: 'ada', race })).toBe(
    'Reconnecting…',
  );
});

test('a round that ends soon after half have finished does not promise to wait a minute', () => {
  const racers = ['ada', 'lin'].map((personId) => ({ personId, timeMs: null }));
  const room = { status: 'reconnecting', mode: 'race', phase: 'racing', you: 'ada' };
  const told = (round, lastStretch) =>
    describeTrouble({ ...room, race: { racers, round }, settings: { lastStretch } });
  expect(told({ number: 1 }, true)).toContain('The round ends soon after half have finished');
  expect(told({ number: 1 }, false)).toContain('waits for you for up to 1 minute');
  expect(told(null, true)).toContain('waits for you for up to 1 minute');
});
