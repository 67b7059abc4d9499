// The recursive solver as courses teach it. A line is at most 44 characters, which is what fits a phone.
import type { Call } from '../../../shared/rules/classic/call-stack.js';

interface Listing {
  name: string;
  /** Each line, after the step of a call that it carries out. */
  lines: [step: Call['step'] | null, line: string][];
}

export const LISTINGS = {
  javascript: {
    name: 'JavaScript',
    lines: [
      [null, 'function hanoi(n, from, to, spare) {'],
      ['park', '  if (n > 1) hanoi(n - 1, from, spare, to);'],
      ['move', '  move(n, from, to);'],
      ['bring', '  if (n > 1) hanoi(n - 1, spare, to, from);'],
      [null, '}'],
    ],
  },
  python: {
    name: 'Python',
    lines: [
      [null, 'def hanoi(n, source, target, spare):'],
      [null, '    if n > 1:'],
      ['park', '        hanoi(n - 1, source, spare, target)'],
      ['move', '    move(n, source, target)'],
      [null, '    if n > 1:'],
      ['bring', '        hanoi(n - 1, spare, target, source)'],
    ],
  },
  java: {
    name: 'Java',
    lines: [
      [null, 'static void hanoi(int n, char from,'],
      [null, '                  char to, char spare) {'],
      ['park', '  if (n > 1) hanoi(n - 1, from, spare, to);'],
      ['move', '  move(n, from, to);'],
      ['bring', '  if (n > 1) hanoi(n - 1, spare, to, from);'],
      [null, '}'],
    ],
  },
} satisfies Record<string, Listing>;

export type CodeLanguage = keyof typeof LISTINGS;

export const CODE_LANGUAGES = Object.keys(LISTINGS) as CodeLanguage[];
export const USUAL_CODE_LANGUAGE: CodeLanguage = 'javascript';
