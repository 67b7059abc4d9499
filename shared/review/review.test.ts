import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../notation/position.js';
import { parseTimedMoves } from '../notation/timed-moves.js';
import { Board } from '../rules/board.js';
import { MOVES, PEGS } from '../rules/move.js';
import { Playback } from './playback.js';
import { hesitations, splits, wrongTurns } from './review.js';

const play = (start: string, log: string) => new Playback(parsePosition(start), parseTimedMoves(log));
const PERFECT = 'b100a100f100b100c100d100b100';

test('a playback knows the position at any time, also when moves share a millisecond', () => {
  const playback = play('AAA', 'b0a500f0b250');
  expect([-1, 0, 499, 500, 750, 9999].map((timeMs) => playback.stepAt(timeMs))).toEqual([0, 1, 1, 3, 4, 4]);
  expect([0, 2, 4].map((step) => makePosition(playback.positionAt(step)))).toEqual(['AAA', 'ABC', 'CBB']);
  expect(playback.needed).toEqual([7, 6, 5, 4, 3]);
});

test('a perfect, even solve has no wrong turn and no hesitation', () => {
  const playback = play('AAA', PERFECT);
  expect([wrongTurns(playback), hesitations(playback)]).toEqual([[], []]);
  expect(splits(playback)).toEqual([{ disk: 3, step: 4, atMs: 400 }]);
});

test('each wrong turn says where it began and what it cost', () => {
  // The smallest disk goes by way of B, and later the largest is moved back and forth.
  const playback = play('AAA', 'a300d100a100f100b100e900b200c100d100b100');
  expect(wrongTurns(playback)).toEqual([
    { step: 0, lostMoves: 1, lostMs: 300 },
    { step: 5, lostMoves: 2, lostMs: 1100 },
  ]);
  expect(hesitations(playback).map(({ step, pauseMs }) => [step, pauseMs])).toEqual([
    [5, 900],
    [0, 300],
    [6, 200],
  ]);
  expect(splits(playback)).toEqual([{ disk: 3, step: 7, atMs: 1800 }]);
});

test('a disk that starts at home, or never gets there, has no split', () => {
  expect(splits(play('CAAA', PERFECT)).map(({ disk }) => disk)).toEqual([3]);
  expect(splits(play('AAA', 'b100'))).toEqual([]);
  const idle = play('AAA', '');
  expect([wrongTurns(idle), hesitations(idle), splits(idle)]).toEqual([[], [], []]);
});

test('wrong turns account for every wasted move of any solve', () => {
  const starts = fc.array(fc.constantFrom(...PEGS), { minLength: 1, maxLength: 5 });
  const tries = fc.array(fc.constantFrom(...MOVES), { maxLength: 200, size: 'max' });
  const property = fc.property(starts, tries, (start, tried) => {
    const board = new Board(start);
    const moves = tried.filter((move) => board.play(move) === null).map((move, atMs) => ({ move, atMs }));
    const playback = new Playback(start, moves);
    const costs = wrongTurns(playback).map(({ lostMoves }) => lostMoves);
    expect(costs).not.toContain(0);
    expect(costs.reduce((sum, cost) => sum + cost, 0)).toBe(
      moves.length + playback.needed.at(-1)! - playback.needed[0],
    );
  });
  fc.assert(property, { seed: 5 });
});
