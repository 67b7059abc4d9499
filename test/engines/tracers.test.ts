// What the two recorders make of the same programs. Both run in Node here, with one start of Python.
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { describe, expect, test, vi } from 'vitest';
import { runJavaScript } from '../../client/features/code/sandbox/inside/run-javascript.js';
import { instrument } from '../../client/features/code/sandbox/instrument.js';
import { readTrace } from '../../client/features/code/sandbox/read-trace.js';
import { firstRecursiveCall } from '../../shared/code/calls.js';
import { RUN_LIMITS } from '../../shared/code/trace.js';

const limits = {
  ...RUN_LIMITS,
  steps: 100_000,
  moves: 100,
  outputLength: 1000,
  tracedCalls: 300,
  timeMs: 60_000,
};
const pyodide = await loadPyodide();
const tracer = readFileSync('client/features/code/sandbox/inside/tracer.py', 'utf8');
const runPython = pyodide.runPython(`${tracer}\nrun`, { globals: pyodide.toPy({}) });

const RUNNERS = {
  python: async (request) => runPython(JSON.stringify(request)),
  javascript(request) {
    vi.stubGlobal('console', console);
    return runJavaScript({ ...request, source: instrument(request.source) }).finally(vi.unstubAllGlobals);
  },
};
const run = async (language, source, job = {}) =>
  readTrace(await RUNNERS[language]({ source, call: null, input: [], limits, ...job }));

describe.each([
  ['python', 0],
  ['javascript', 1],
])('%s', (language, index) => {
  test('moves, calls and a 64-bit result are traced', async () => {
    const source = [
      'def h(n, a, c, b):\n if n == 0: return 0\n h(n-1, a, b, c)\n move(a, c)\n h(n-1, b, c, a)\n return 2**64-1\nmove(1.5, None)',
      'const h = (n, a, c, b) => {\n if (!n) return 0\n h(n-1, a, b, c)\n move(a, c)\n h(n-1, b, c, a,)\n return 2n**64n-1n}\nmove(1.5)',
    ][index];
    const trace = await run(language, source, { call: { name: 'h', args: [2, 'A', 'C', 'B'] } });
    expect(trace).toMatchObject({ returned: 2n ** 64n - 1n, stop: null, movesBeforeCall: 1 });
    expect(trace.moves.map(Object.values)).toEqual([
      [1.5, null, 7, null],
      ['A', 'B', 4, 1],
      ['A', 'C', 4, 0],
      ['B', 'C', 4, 4],
    ]);
    expect(trace.calls.map(({ parent }) => parent)).toEqual([null, 0, 1, 1, 0, 4, 4]);
    expect(trace.calls[4]).toMatchObject({ name: 'h', definedOn: 1, line: 5, startsAt: 3, endsAt: 4 });
    expect(trace.calls[2].args.join().replaceAll('"', "'")).toBe("0,'A','C','B'");
    expect(trace.calls[2].returned).toBe('0');
  });

  test('a generator that calls itself is recursion, and a callback is no call', async () => {
    const source = [
      'def g(n):\n if n: yield from g(n-1)\n yield n\nlist(map(lambda n: move("A", "B"), g(1)))',
      'function* g(n) {\n if (n) yield* g(n-1)\n yield n}\nfor (const n of g(1)) [n].map(() => move("A", "B"))',
    ][index];
    const { calls, moves } = await run(language, source);
    expect(calls.map(({ parent }) => parent)).toEqual([null, 0]);
    expect(moves.map(({ line, call }) => [line, call])).toEqual([
      [4, null],
      [4, null],
    ]);
  });

  test('a lambda or an arrow that calls itself is recursion, and one with a callback is not', async () => {
    const sources = [
      ['f = lambda n: n and f(n-1)\nf(3)', 'const f = (n) => n && f(n-1)\nf(3)'],
      ['d = {0: lambda n: n and d[0](n-1)}\nd[0](3)', 'const d = {f: (n) => n && d.f(n-1)}\nd.f(3)'],
      ['(lambda f: f(f, 3))(lambda f, n: n and f(f, n-1))', '((f) => f(f, 3))((f, n) => n && f(f, n-1))'],
      ['f = lambda n: min([n], key=lambda k: k)\nf(3)', 'const f = (n) => [n].map((k) => k)\nf(3)'],
    ];
    const found = [];
    for (const pair of sources) found.push(firstRecursiveCall((await run(language, pair[index])).calls));
    expect(found).toEqual([1, 1, 1, null]);
  });

  test.each([
    ['steps', 2, 'x = 1\nwhile True: pass', 'let x\nfor (;;);'],
    ['depth', 2, 'def f():\n f()\nf()', 'function f() {\n f() }\nf()'],
    ['depth', 1, 'f = lambda: f()\nf()', 'const [f] = [() => f()]\nf()'],
    ['output', 1, 'while True: print("x")', 'while (true) console.log("x")'],
    ['moves', 1, 'while True: move("A", "B")', 'do move("A", "B"); while (true)'],
    [
      'input',
      3,
      'while True:\n try:\n  input()\n except: pass',
      'while (true)\n try {\n  prompt()\n } catch {}',
    ],
    ['exception', 3, 'def f():\n x = 1\n y\nf()', 'function f() {\n let x\n y }\nf()'],
  ])('it stops for %s on line %i', async (reason, line, ...sources) => {
    expect((await run(language, sources[index])).stop).toMatchObject({ reason, line });
  });

  test('it stops when its time is up, or when its function is missing', async () => {
    const loop = ['while True: pass', 'for (;;);'][index];
    expect((await run(language, loop, { limits: { ...limits, timeMs: -1 } })).stop.reason).toBe('time');
    expect((await run(language, '', { call: { name: 'h', args: [] } })).stop.reason).toBe('no_function');
  });

  test('it reads its input, and calls past the traced ones still run', async () => {
    const source = [
      'def f(): pass\nif __name__ == "__main__":\n for _ in range(int(input("n?"))): f()\n print("done", [1])',
      'function f() {}\nrest: for (let n = +input("n?"); n--; ) { f(); continue rest }\nprint("done", [1]) // end',
    ][index];
    const { calls, output, stop } = await run(language, source, { input: ['400'] });
    expect([calls.length, output, stop]).toEqual([300, 'done [1]\n', null]);
  });
});

test('a run of Python leaves no name, module or file to the next', async () => {
  const leave =
    'import builtins, math, string, queue\nx = builtins.y = queue.z = math.pi = 1\nopen("f", "w").close()';
  expect((await run('python', leave)).stop).toBeNull();
  const look =
    'import builtins, math, os, queue\nprint("x" in dir(), hasattr(builtins, "y"), hasattr(queue, "z"), math.pi > 3, os.listdir())';
  expect((await run('python', look)).output).toBe('False False False True []\n');
});

test('an answer that no recorder would give is a crash', async () => {
  const honest = JSON.parse(
    await RUNNERS.javascript({ source: 'function f() { move() } f()', call: null, limits }),
  );
  expect(readTrace(JSON.stringify(honest)).stop).toBeNull();
  const [[call], [move]] = [honest.calls, honest.moves];
  const lies = [
    { calls: [{ ...call, parent: 0 }] },
    { calls: [{ ...call, endsAt: 2 }] },
    { moves: [{ ...move, call: 1 }] },
    { output: 1 },
  ];
  for (const answer of [null, '{', ...lies.map((lie) => JSON.stringify({ ...honest, ...lie }))])
    expect(readTrace(answer).stop.reason).toBe('crash');
});

test('a Python program may take its input as an argument', async () => {
  const { output } = await run('python', 'import sys\nprint(sys.argv[1:])', { input: ['4'] });
  expect(output).toBe("['4']\n");
});
