// Puzzles, matches, uploads and the checker's shapes, each small and about ten times as large.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createRoom, newToken } from '../../client/connection/index.js';
import { pegLetter } from '../../shared/notation/position.js';
import { Board } from '../../shared/rules/board.js';
import { bestMoves } from '../../shared/rules/distance.js';
import { sourceOf, targetOf } from '../../shared/rules/move.js';
import { maxDisks, towerPuzzle } from '../../shared/rules/puzzle.js';
import { RULES_NAMES } from '../../shared/rules/rule-sets.js';
import { evenLog } from '../records/recorded.js';
import { run } from '../support/command.js';
import { until } from '../support/until.js';
import { inTurn, median, rounded, timeMs } from './figures.js';
import { Rig } from './rig.js';

const medianMs = async (runs: number, work: () => Promise<unknown>) =>
  rounded(median(await inTurn(runs, () => timeMs(work))));

async function call(url: string, path: string, init?: RequestInit) {
  const response = await fetch(`${url}/api/${path}`, init);
  const text = await response.text();
  if (!response.ok || text.includes('"refusal"')) throw new Error(`${path}: ${text.slice(0, 200)}`);
}

/** `start`, which draws the puzzle, works it out for the bots, and waits for a save. */
async function benchPuzzles(url: string) {
  const rows = [];
  for (const rules of RULES_NAMES) {
    for (const puzzle of ['scramble', 'picture'] as const) {
      for (const disks of [4, maxDisks({ rules, puzzle })]) {
        const room = await createRoom(url, { rules, puzzle, disks });
        const [firstMs, ...laterMs] = await inTurn(6, () =>
          timeMs(() => room.start()).finally(() => room.end()),
        );
        room.close();
        const work = `start: ${rules} ${puzzle}`;
        rows.push({ work, size: `${disks} disks`, ms: rounded(median(laterMs)), firstMs: rounded(firstMs) });
      }
    }
  }
  return rows;
}

async function benchMatch(url: string, seats: number, rounds: number) {
  const host = await createRoom(url, { seats, rounds, disks: 2, botPace: 12, headStarts: true });
  await host.setPace(host.state.you, 12);
  const startsMs = await inTurn(rounds, async () => {
    const ms = await timeMs(() => host.start());
    await until(host, ({ phase, seats }) => phase === 'racing' && seats.at(-1)!.timeMs !== null);
    await host.end();
    await until(host, ({ race }) => race!.final);
    return ms;
  });
  const [size, path] = [`${rounds} rounds of ${seats}`, `matches/${host.state.match!.id}`];
  host.close();
  return [
    { work: 'match: start a round', size, ms: rounded(median(startsMs)) },
    { work: 'match: its results', size, ms: await medianMs(21, () => call(url, path)) },
    { work: 'match: its CSV', size, ms: await medianMs(21, () => call(url, `${path}/results.csv`)) },
  ];
}

async function benchUpload(url: string, count: number) {
  const [start, goal, log] = ['AAAAA', 'CCCCC', evenLog('AAAAA', 9000)];
  const solves = Array.from({ length: count }, (_, index) => {
    return { id: `solve-${index}`, start, goal, log, startedAtMs: Date.now() - (index + 1) * 800_000 };
  });
  const body = JSON.stringify({ solves });
  const send = () =>
    call(url, 'me/solves', { method: 'POST', headers: { authorization: `Bearer ${newToken()}` }, body });
  return { work: 'sending offline solves', size: `${count} solves`, ms: await medianMs(3, send) };
}

/** What each shape prints for one move. */
const SHAPES = {
  'the pegs after each move': ({ disk, from, to, pegs }) =>
    `Move disk ${disk} from ${from} to ${to}\n${pegs}\n`,
  'the pegs alone': ({ pegs }) => `${pegs}\n`,
  'named pegs': ({ disk, from, to }) =>
    `Move disk ${disk} from ${from} to ${to}\n`.replace(/\b[ABC]\b/g, (peg) => NAMES[peg]),
  'an array in uneven rows': ({ disk, from, to }) => `["${from}", "${to}"],${disk % 3 === 0 ? '\n' : ' '}`,
};
const NAMES = { A: 'source', B: 'auxiliary', C: 'destination' };

async function benchCheck(folder: string, shape: string, disks: number) {
  const puzzle = towerPuzzle('classic', disks);
  const board = new Board(puzzle.start);
  const lines = Array.from(bestMoves(puzzle, puzzle.start), (move) => {
    const disk = board.top(sourceOf(move));
    board.play(move);
    const pegs = board.stacks().map((stack, peg) => `${pegLetter(peg)}: [${stack.join(', ')}]`);
    const [from, to] = [sourceOf(move), targetOf(move)].map(pegLetter);
    return SHAPES[shape]({ disk, from, to, pegs: pegs.join('\n') });
  });
  const file = join(folder, 'moves.txt');
  writeFileSync(file, `Here is how to solve it:\n\n${lines.join('')}\nThat is all.\n`);
  const ms = await medianMs(3, async () => {
    const { status, stdout, stderr } = await run(['check', file, '--disks', String(disks)]);
    if (status !== 0) throw new Error(`${shape}: ${stdout}${stderr}`);
  });
  return { work: `check: ${shape}`, size: `${lines.length} moves`, ms };
}

export function benchFeatures() {
  return Rig.use(async (rig) => {
    const { url } = await rig.server();
    const rows = await benchPuzzles(url);
    rows.push(...(await benchMatch(url, 4, 5)), ...(await benchMatch(url, 40, 5)));
    for (const count of [300, 3000]) rows.push(await benchUpload(url, count));
    for (const shape of Object.keys(SHAPES))
      for (const disks of [13, 16]) rows.push(await benchCheck(rig.folder, shape, disks));
    return rows;
  });
}
