import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOVES } from '../rules/move.js';
import { makeArrow } from './move.js';
import { makeLetter, makeTimedMoves, parseSentMoves, parseTimedMoves } from './timed-moves.js';

const parseLetters = (text) => parseSentMoves(text)?.map(({ move }) => move);

test('the stored form is fixed', () => {
  expect(parseLetters('abcdef')!.map(makeArrow).join(' ')).toBe('A->B A->C B->A B->C C->A C->B');
  expect(parseLetters('ghijkl')!.map(makeArrow).join(' ')).toBe('A->D B->D C->D D->A D->B D->C');
  expect(parseTimedMoves('b420a180').map(({ atMs }) => atMs)).toEqual([420, 600]);
});

test('timed moves read back, even when written in two parts', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...MOVES), fc.nat(100_000)));
  const property = fc.property(steps, fc.nat(10), (steps, cut) => {
    let atMs = 0;
    const moves = steps.map(([move, gapMs]) => ({ move, atMs: (atMs += gapMs) }));
    const head = moves.slice(0, cut);
    expect(
      parseTimedMoves(makeTimedMoves(head) + makeTimedMoves(moves.slice(cut), head.at(-1)?.atMs)),
    ).toEqual(moves);
    expect(parseSentMoves(makeTimedMoves(moves, moves[0]?.atMs), moves[0]?.atMs)).toEqual(moves);
  });
  fc.assert(property, { seed: 1 });
});

test('any text is moves that read back, or null', () => {
  const property = fc.property(
    fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[a-m1]*$/)),
    (text) => {
      const letters = /^([a-l]\d{0,9})*$/.test(text) ? text.replace(/\d/g, '') : null;
      expect(parseLetters(text)?.map(makeLetter).join('') ?? null).toBe(letters);
    },
  );
  fc.assert(property, { seed: 1 });
});
