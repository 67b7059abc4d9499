import { expect, test } from 'vitest';
import { chooseNextStep } from './next-step.js';

const homework = { code: 'CCCCCC', title: 'Towers', closesAtMs: null };
const regular = { mended: { one: ['2027-01-01'] }, knowsRules: true };
const nothingOpen = { day: '2027-01-02', roomCode: null, homework: null, hasMistakesDue: false };

test('each step gives way to the next once it is done', () => {
  const today = { day: '2027-01-02', roomCode: 'DDDDDD', homework, hasMistakesDue: true };
  const step = (stars = [3, 0, 1]) => chooseNextStep({ ...regular, today, stars, rung: 1 });
  expect(step()).toEqual({ kind: 'room', code: 'DDDDDD' });
  today.roomCode = null;
  expect(step()).toEqual({ kind: 'homework', ...homework });
  today.homework = null;
  expect(step()).toEqual({ kind: 'lesson', index: 1 });
  expect(step([3, 1, 1])).toEqual({ kind: 'mistakes' });
  const afterOneGo = { ...regular, today, stars: [3], rung: 1, mended: { one: [today.day, '2027-01-01'] } };
  expect(chooseNextStep(afterOneGo)).toEqual({ kind: 'bot', rung: 1 });
  today.hasMistakesDue = false;
  expect(step([3, 1, 1])).toEqual({ kind: 'bot', rung: 1 });
});

test('lessons are not pressed on someone who never began them, or has outgrown them', () => {
  expect(chooseNextStep({ ...regular, today: nothingOpen, stars: [0, 0], rung: 0 })).toEqual({
    kind: 'bot',
    rung: 0,
  });
  expect(chooseNextStep({ ...regular, today: nothingOpen, stars: [3, 0], rung: 3 })).toEqual({
    kind: 'bot',
    rung: 3,
  });
});

test('whoever has yet to solve a puzzle is led to the first lesson', () => {
  const newcomer = { mended: {}, knowsRules: false, today: nothingOpen, stars: [0, 0], rung: 0 };
  expect(chooseNextStep(newcomer)).toEqual({ kind: 'lesson', index: 0 });
});

test('without the server, the step is one that works offline', () => {
  expect(chooseNextStep({ ...regular, today: null, stars: [3, 0], rung: 0 })).toEqual({
    kind: 'lesson',
    index: 1,
  });
  expect(chooseNextStep({ ...regular, today: null, stars: [3, 3], rung: 7 })).toEqual({
    kind: 'bot',
    rung: 7,
  });
});
