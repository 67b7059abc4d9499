import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { run, start } from '../support/command.js';

const textbook = (n, from = 'A', to = 'C', via = 'B') =>
  n === 0
    ? []
    : [...textbook(n - 1, from, via, to), { disk: n, from, to }, ...textbook(n - 1, via, to, from)];
const arrows = (moves) => moves.map(({ from, to }) => `${from}->${to}\n`).join('');

test.each([
  ['solve 3', 'A->C\nA->B\nC->B\nA->C\nB->A\nB->C\nA->C\n'],
  ['solve 2 --format disk', 'Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C\n'],
  ['solve 3 --from ABB --to BAA', 'A->C\nB->C\nB->A\nC->A\nC->B\n'],
  ['solve 3 --from abb --to baa --method recursive', 'A->C\nB->C\nB->A\nC->A\nC->B\n'],
  ['solve 3 --from CCC', ''],
  ['solve 1 --rules clockwise', 'A->B\nB->C\n'],
  ['solve 1 --rules four-pegs --format disk', 'Move disk 1 from A to D\n'],
  ['solve 10 --rules four-pegs --count', '49\n'],
  ['solve 8 --rules clockwise --count', '3343\n'],
  ['solve 2 --rules neighbours --from CA --to CC', 'A->B\nB->C\n'],
  [
    'solve 7 --rules neighbours --at 2186 --format json',
    '{"disk":1,"from":"B","to":"C","position":"CCCCCCC"}\n',
  ],
  ['solve 3 --from CCC --format json', '[\n]\n'],
  ['solve 3 --from ABB --to BAA --count', '5\n'],
  ['solve 64 --count --format json', '18446744073709551615\n'],
  ['solve 64 --at 18,446,744,073,709,551,615', 'B->C\n'],
  ['solve 64 --at 9223372036854775808 --format disk', 'Move disk 64 from A to C\n'],
  ['solve 3 --from ABB --to BAA --at 1 --format json', '{"disk":3,"from":"A","to":"C","position":"CBB"}\n'],
])('%s', async (line, stdout) => {
  expect(await run(line)).toEqual({ stdout, stderr: '', status: 0 });
});

test.each(['iterative', 'recursive'])('a long %s solve is the textbook one', async (method) => {
  const json = await run(`solve 13 --method ${method} --format json`);
  expect(JSON.parse(json.stdout)).toEqual(textbook(13));
  expect((await run(`solve 16 --method ${method}`)).stdout).toBe(arrows(textbook(16)));
});

test('--verify reports the start, the end, the count and the time', async () => {
  expect((await run('solve 17 --verify')).stdout).toMatch(
    /^Start +A{17}\nEnd +C{17}\nMoves +131,071, .*\nTime +[\d.]+ s\n$/,
  );
  const { stdout } = await run('solve 3 --verify --from ABB --to BAA --method recursive --format json');
  expect(JSON.parse(stdout)).toEqual({ start: 'ABB', end: 'BAA', moves: 5, timeMs: expect.any(Number) });
  expect((await run('solve 5 --rules four-pegs --verify')).stdout).toMatch(/End +DDDDD\nMoves +13,/);
});

test.each([
  ['solve 0', 'from 1 to 64'],
  ['solve 65', 'from 1 to 64'],
  ['solve 2.5', 'from 1 to 64'],
  ['solve 3 --from AB', 'AB has 2 disks, not 3'],
  ['solve 3 --to ABD', '"D" is not'],
  ['solve 11 --rules four-pegs', 'four-pegs rules take from 1 to 10 disks, not 11'],
  ['solve 3 --rules chess', 'classic, four-pegs, clockwise, neighbours'],
  ['solve 3 --rules clockwise --method recursive', 'solved by a search'],
  ['solve 3 --rules clockwise --at 22', 'from move 1 to move 21'],
  ['solve 3 --at 0', 'from move 1 to move 7'],
  ['solve 3 --at 8', 'from move 1 to move 7'],
  ['solve 3 --at last', 'not a move number'],
  ['solve 3 --count --verify', 'cannot be used with'],
  ['solve 3 --at 1 --verify', 'cannot be used with'],
  ['solve 3 --method magic', 'iterative, recursive'],
  ['solve 64 --verify', 'could not finish in a lifetime'],
])('%s is refused in one line', async (line, cause) => {
  const { stdout, stderr, status } = await run(line);
  expect({ stdout, status }).toEqual({ stdout: '', status: 2 });
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(cause)]);
});

test('it ends quietly when the reader has seen enough', async () => {
  const child = start(['solve', '64']);
  await once(child.stdout, 'readable');
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test('a reader that keeps reading 64 disks is told what it is in for', async () => {
  const child = start(['solve', '64']);
  child.stdout.resume();
  const [warning] = await once(child.stderr, 'data');
  child.stdout.destroy();
  expect(String(warning)).toContain('could not finish in a lifetime');
});

test('a slow reader gets every move intact', async () => {
  const { stdout } = start(['solve', '18']);
  let received = '';
  for await (const chunk of stdout) {
    received += chunk;
    // Reading on only after another process has come and gone leaves the pipe full.
    if (received.length === chunk.length) await run('solve 1');
  }
  expect(received).toBe(arrows(textbook(18)));
});
