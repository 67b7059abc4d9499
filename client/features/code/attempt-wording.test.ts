// Programs as learners write them, model-written, and what each is told. They run in the sandbox's own JavaScript recorder.
import { describe, expect, it } from 'vitest';
import { attemptTask } from '../../../shared/code/attempt.js';
import { stepsOf } from '../../../shared/code/steps.js';
import { TASK_IDS } from '../../../shared/code/tasks.js';
import { RUN_LIMITS } from '../../../shared/code/trace.js';
import { describeAttempt, nameOfAttempt } from './attempt-wording.js';
import { runJavaScript } from './sandbox/inside/run-javascript.js';
import { instrument } from './sandbox/instrument.js';
import { readTrace, stoppedBy } from './sandbox/read-trace.js';
import { starterFor } from './starters.js';

async function run({ source }, { call = null, input, maxMoves }) {
  const { console } = globalThis;
  const limits = { ...RUN_LIMITS, moves: maxMoves };
  const answer = await runJavaScript({ source: instrument(source), call, input, limits });
  globalThis.console = console;
  return readTrace(answer);
}

function textOf(value) {
  if (Array.isArray(value)) return value.map(textOf).join('');
  if (value?.strings) return value.strings.map((text, at) => text + textOf(value.values[at])).join('');
  return typeof value === 'symbol' ? '' : String(value ?? '');
}

const attempt = (task, source, options?) =>
  attemptTask(run, task, { language: 'javascript', source }, options);

async function verdictOn(task, source, options?) {
  const result = await attempt(task, source, options);
  const text = `${nameOfAttempt(result)} ${textOf(describeAttempt(result))}`;
  return text
    .replace(/<[^>]*>/g, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The usual solver, with any of its lines written otherwise. */
const hanoi = ({
  head = 'function hanoi(n, a, c, b) {',
  base = 'if (n === 0) return;',
  park = 'hanoi(n - 1, a, b, c);',
  middle = 'move(a, c);',
  bring = 'hanoi(n - 1, b, c, a);',
  after = '',
} = {}) => [head, base, park, middle, bring, '}', after].join('\n');

const TOWER = hanoi().replaceAll('hanoi', 'tower');
const TWO = 'function two(a, c, b) { move(a, b); move(a, c); move(b, c); }\n';
const ONE = 'if (n === 1) return move(a, c);';
const loop = (pairs) => `function hanoi(n) {
  const stacks = { A: Array.from({ length: n }, (_, at) => n - at), B: [], C: [] };
  const top = (peg) => stacks[peg].at(-1) ?? Infinity;
  for (let at = 0; at < 2 ** n - 1; at++) {
    const [from, to] = [...(${pairs})[at % 3]].sort((one, other) => top(one) - top(other));
    stacks[to].push(stacks[from].pop());
    move(from, to);
  }
}`;
/** Recursion by a function that has no name. */
const UNNAMED = `((go) => go(go, n, a, c, b))((go, n, a, c, b) => {
  if (n) { go(go, n - 1, a, b, c); move(a, c); go(go, n - 1, b, c, a); }
});`;
const fourPegs = (split) => `${TOWER}
const cost = (n, k) => 2 * best(k) + 2 ** (n - k) - 1;
const splits = (n) => [...Array(n).keys()];
const known = [0];
function best(n) { return (known[n] ??= Math.min(...splits(n).map((k) => cost(n, k)))); }
function hanoi(n, a, d, b, c) {
  if (n === 0) return;
  const k = ${split};
  hanoi(k, a, b, c, d); tower(n - k, a, d, c); hanoi(k, b, d, a, c);
}`;
const printing = (after, lines = {}) =>
  hanoi({ middle: 'console.log(`Move disk ${n} from ${a} to ${c}`);', after, ...lines });
const ASKING = 'hanoi(Number(prompt("How many?")), "A", "C", "B");';

describe('a right program passes', () => {
  it.each([
    ['two-disks', 'move("a", "b"); move("a", "c"); move("b", "c");'],
    ['three-disks', `${TWO}two("A", "B", "C"); move("A", "C"); two("B", "C", "A");`],
    ['three-disks', hanoi({ after: 'hanoi(3, "A", "C", "B");' })],
    ['recursion', hanoi()],
    ['recursion', hanoi({ base: ONE, head: 'const hanoi = (n, a, c, b) => {' })],
    ['recursion', hanoi({ after: 'hanoi(3, "A", "C", "B");' })],
    ['recursion', hanoi({ after: ASKING })],
    ['recursion', `${TOWER}\nfunction hanoi(n, a, c, b) { tower(n, a, c, b); }`],
    ['recursion', `${TWO}${hanoi({ base: `${ONE} if (n === 2) return two(a, c, b);` })}`],
    [
      'recursion',
      `function plan(n, a, c, b) { return n ? [...plan(n - 1, a, b, c), [a, c], ...plan(n - 1, b, c, a)] : []; }
      function hanoi(...given) { for (const pair of plan(...given)) move(...pair); }`,
    ],
    [
      'recursion',
      `function* plan(n, a, c, b) { if (n) { yield* plan(n - 1, a, b, c); yield [a, c]; yield* plan(n - 1, b, c, a); } }
      function hanoi(...given) { for (const pair of plan(...given)) move(...pair); }`,
    ],
    ['recursion', `const [hanoi] = [(n, a, c, b) => {${UNNAMED}}];`],
    ['count', 'function minimum(n) { return 2n ** BigInt(n) - 1n; }'],
    ['count', 'const minimum = (n) => (n ? 2n * minimum(n - 1) + 1n : 0n);'],
    ['count', 'function minimum(n) { return BigInt("0b" + "1".repeat(n)).toString(); }'],
    ['loop', loop('n % 2 ? ["AC", "AB", "BC"] : ["AB", "AC", "BC"]')],
    [
      'loop',
      `class Peg { constructor(name) { this.name = name; } go(to) { move(this.name, to.name); } }
      class Game {
        constructor(n) { this.pegs = [...(n % 2 ? "ABC" : "ACB")].map((name) => new Peg(name)); }
        go(m) { this.pegs[(m & (m - 1)) % 3].go(this.pegs[((m | (m - 1)) + 1) % 3]); }
      }
      function hanoi(n) { const game = new Game(n); for (let m = 1; m < 2 ** n; m++) game.go(m); }`,
    ],
    [
      'any-position',
      `${TOWER}
      function gather(pegs, target = "C") {
        const from = pegs.pop();
        if (!from) return;
        if (from === target) return gather(pegs, target);
        const [n, spare] = [pegs.length, "ABC".replace(from, "").replace(target, "")];
        gather(pegs, spare); move(from, target); tower(n, spare, target, from);
      }`,
    ],
    [
      'neighbours',
      'function hanoi(n, a, c) { if (n) { hanoi(n - 1, a, c); move(a, "B"); hanoi(n - 1, c, a); move("B", c); hanoi(n - 1, a, c); } }',
    ],
    ['four-pegs', fourPegs('splits(n).find((k) => cost(n, k) === best(n))')],
    ['printed', printing(ASKING)],
    ['printed', printing(`${ASKING} prompt("Press Enter");`)],
    ['printed', printing('hanoi(+input(), 1, 3, 2);', { middle: 'console.log(a, c);' })],
  ])('%s: %#', async (task, source) =>
    expect(await verdictOn(task, source)).toMatch(/^Passed\. .*(minimum|is right)/),
  );

  it('and is told of its extra moves', async () => {
    expect(await verdictOn('two-disks', 'for (const [a, b] of ["AC", "CB", "AC", "BC"]) move(a, b);')).toBe(
      'Passed. It solves 2 disks in 4 moves, and the minimum is 3.',
    );
  });

  it('and no starter does', async () => {
    for (const task of TASK_IDS)
      expect((await attempt(task, starterFor(task, 'javascript'))).passed).toBe(false);
  });
});

describe('a wrong program is told', () => {
  it.each([
    ['recursion', hanoi({ base: '' }), 'No base case stops the calls: hanoi(1, "A", "C", "B"), hanoi(0,'],
    ['recursion', hanoi({ base: 'if (n === 1) move(a, c);' }), 'No base case stops the calls'],
    ['recursion', hanoi({ park: 'hanoi(n, a, b, c);' }), 'The first argument never gets smaller'],
    [
      'recursion',
      hanoi({ park: 'hanoi(n - 1, a, c, b);' }),
      'Fails with 2 disks. Move 2, on line 4, goes from A to C. Disk 2 is larger than disk 1, so it cannot go on top. Two pegs are swapped. The moves of hanoi(1, "A", "C", "B"), called on line 3, would be right with B and C the other way round.',
    ],
    [
      'recursion',
      hanoi({ bring: 'hanoi(n - 1, a, c, b);' }),
      'called on line 5, would be right with A and B',
    ],
    ['recursion', hanoi({ middle: 'move(c, a);' }), 'There is no disk on C. Two pegs are swapped on line 4.'],
    [
      'recursion',
      hanoi({ base: ONE, middle: 'move(a, b);' }),
      'line 4 goes from A to B, where it should go from A to C',
    ],
    ['recursion', hanoi({ head: 'function hanoi(n, a, b, c) {' }), 'The tower ends on B, but the goal is C.'],
    [
      'recursion',
      hanoi({ base: 'if (n === 1) return;' }),
      'one disk too few: asked for 3 disks, it gives the answer for 2',
    ],
    ['recursion', hanoi({ base: 'if (n < 0) return;' }), 'one disk too many'],
    ['recursion', printing(''), 'Fails with 1 disk. Moves are printed, but never made.'],
    ['recursion', printing('', { base: ONE }), 'Fails with 2 disks. Moves are printed, but never made.'],
    [
      'recursion',
      hanoi({ after: 'hanoi(3, "A", "C", "B"); oops();' }),
      'Not yet. There is an error on line 7: ReferenceError: oops is not defined That was before Run could call hanoi(1, "A", "C", "B").',
    ],
    [
      'recursion',
      hanoi({ after: 'function move(a, b) { console.log(a, b); }' }),
      'your own function move hides',
    ],
    ['recursion', 'function hanoi(n, a, c) { return [[a, c]]; }', 'returns a list, but makes no move'],
    ['recursion', hanoi({ middle: 'move(n, a, c);' }), 'Line 4 calls move with 1, which is not a peg.'],
    [
      'recursion',
      `${TOWER}\nfunction hanoi(n) { tower(n, "A", "C", "B"); }`,
      'Use the pegs that the function is given.',
    ],
    ['recursion', TOWER, 'Not yet. Run calls a function named hanoi, and your program has none.'],
    ['recursion', hanoi({ middle: 'move(a, d);' }), 'error on line 4: ReferenceError: d is not defined'],
    [
      'recursion',
      loop('n % 2 ? ["AC", "AB", "BC"] : ["AB", "AC", "BC"]'),
      'asks for a function that calls itself',
    ],
    [
      'three-disks',
      'function all() { for (const [a, b] of "AC AB CB AC BA BC AC".split(" ")) move(a, b); }\nall();',
      'asks for a function that moves two disks',
    ],
    ['three-disks', `${TWO}two("A", "B", "C");`, 'It ends after 3 moves. Finishing on C takes 4 moves more.'],
    [
      'two-disks',
      'console.log("A to B");\nconsole.log("A to C");\nconsole.log("B to C");',
      'printed, but never made',
    ],
    [
      'loop',
      `function hanoi(n, a = "A", c = "C", b = "B") {${UNNAMED}}`,
      'line 2 calls anonymous while that is still running',
    ],
    ['loop', loop('["AC", "AB", "BC"]'), 'Fails with 2 disks. The tower ends on B, but the goal is C.'],
    [
      'loop',
      `${TOWER}\nfunction hanoi(n) { tower(n, "A", "C", "B"); }`,
      'line 3 calls tower while that is still running',
    ],
    [
      'loop',
      'function hanoi(n) {\n  while (n > 0) {}\n}',
      'It ran for too long, and was stopped. It was on line 2.',
    ],
    [
      'count',
      'function minimum(n) { return 2 ** n - 1; }',
      'returns 18446744073709551616. It should return 18446744073709551615. An ordinary number',
    ],
    ['count', 'function minimum(n) { return (1 << n) - 1; }', 'Use a BigInt'],
    ['count', 'function minimum(n) { return 2 ^ n - 1; }', '^ does not raise to a power.'],
    [
      'count',
      'function minimum(n) { console.log(2 ** n - 1); }',
      'returns nothing. It should return 1. The right number is printed.',
    ],
    ['count', 'function minimum(n) { return n === 1 ? 0 : 2 * minimum(n - 1) + 1; }', 'one disk too few'],
    [
      'count',
      'function minimum(n) { return n ? minimum(n - 1) + 1n + minimum(n - 1) : 0n; }',
      'twice, and so the time doubles',
    ],
    ['count', `${TOWER}\nfunction minimum(n) { tower(n, "A", "C", "B"); return 1; }`, 'Line 4 makes a move.'],
    ['neighbours', 'function hanoi(n, a, c) { move(a, c); }', 'Move 1, on line 1, goes from A to C.'],
    [
      'four-pegs',
      fourPegs('n >> 1'),
      'Fails with 9 disks. It solves 9 disks in 49 moves, and the minimum is 41.',
    ],
    [
      'printed',
      printing('hanoi(3, "A", "C", "B");'),
      'Not yet. Its moves solve 3 disks. It prints the same for 2 disks as for 3 disks.',
    ],
    ['printed', printing('hanoi(2, "A", "C", "B");'), 'It prints the same for 2 disks as for 3 disks.'],
    ['printed', `require("readline");\n${printing(ASKING)}`, 'your browser, which has no require.'],
    ['printed', hanoi({ after: ASKING }), 'only what is printed counts'],
    ['printed', printing(''), 'It prints nothing.'],
    ['printed', printing(ASKING.replace('"C", "B"', '"B", "C"')), 'The tower ends on B, but the goal is C.'],
    ['printed', printing(`${ASKING} oops();`), 'ReferenceError'],
    ['two-disks', 'move(A, B);', 'The letter of a peg goes in quotation marks: "A".'],
    ['printed', 'input(); input();', 'It asks for more input'],
    ['printed', 'console.log("Hello", input());', 'No verdict.'],
  ])('%s: %#', async (task, source, sentence) => {
    const verdict = await verdictOn(task, source);
    expect(verdict).toContain(sentence);
    expect(verdict).not.toMatch(/^Passed/);
  });

  it.each([
    [
      'both calls are wrong',
      'recursion',
      hanoi({ park: 'hanoi(n - 1, a, c, b);', bring: 'hanoi(n - 1, a, c, b);' }),
    ],
    ['a call is missing', 'recursion', hanoi({ bring: '' })],
    ['it prints no moves', 'recursion', 'function hanoi(n) { console.log("Hello"); }'],
    ['it stops early', 'two-disks', 'move("A", "C");'],
    ['the count is one too high', 'count', 'function minimum(n) { return 2 ** n; }'],
  ])('only what happened, where %s', async (_, task, source) => {
    expect(await attempt(task, source)).toMatchObject({ passed: false, mistake: null });
  });
});

it.each([
  ['javascript', 'def hanoi(n):\n  pass', 'syntax', '', 'other_language'],
  ['python', hanoi(), 'syntax', '', 'other_language'],
  ['python', 'def hanoi(n)\n  pass', 'syntax', '', undefined],
  ['python', 'def hanoi(n):\npass', 'syntax', '', undefined],
  ['python', 'move(A, B)', 'exception', "NameError: name 'A' is not defined", 'bare_peg'],
  ['python', 'Add()', 'exception', "NameError: name 'Add' is not defined", undefined],
])(
  'an error in %s is explained only where its cause is plain: %#',
  async (language, source, reason, message, kind) => {
    const { mistake } = await attemptTask(async () => stoppedBy(reason, message, 1), 'two-disks', {
      language,
      source,
    });
    expect(mistake?.kind).toBe(kind);
  },
);

it('a printed solve passes on another peg once that is said to be the goal', async () => {
  const source = printing(ASKING.replace('"C", "B"', '"B", "C"'));
  expect((await attempt('printed', source, { reading: { goal: 1 } })).passed).toBe(true);
});

describe('the debugger', () => {
  const stepsIn = async (task, source, at = -1) =>
    stepsOf((await attempt(task, source)).trials.at(at)).map(({ kind, line }) =>
      `${kind} ${line ?? ''}`.trim(),
    );

  it('begins at the task’s call, and stops at the first wrong move', async () => {
    const source = hanoi({ base: ONE, park: 'hanoi(n - 1, a, c, b);', after: 'hanoi(1, "A", "C", "B");' });
    expect(await stepsIn('recursion', source)).toEqual(['start', 'call', 'call 3', 'move 2', 'end 4']);
  });

  it('shows what a call returns', async () => {
    const source = 'function minimum(n) {\nreturn n > 1 ? 2n * minimum(n - 1) + 1n : 1n; }';
    expect(await stepsIn('count', source, 1)).toEqual([
      'start',
      'call',
      'call 2',
      'return 2',
      'return',
      'end',
    ]);
  });
});
