// The solver's speed goals, whole process and side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { COMMAND, start } from '../support/command.js';

const DISKS = '25';
const RUNS = 9;
const CHECK_RUNS = 3;

const beside = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

interface Usage {
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
}

export interface SolverRow extends Usage {
  job: string;
  runs: number;
  /** The ratio to the job's yardstick, by the clock and by processor time, and what it should be. */
  comparison?: string;
  goal?: string;
  met?: boolean;
}

/** Runs Node on `args` with its output thrown away, so that no reader sets the pace. */
async function measure(args: string[], input?: Readable): Promise<Usage> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, ['--require', beside('report-usage.cjs'), ...args], {
    stdio: [input ?? 'ignore', 'ignore', 'inherit', 'pipe'],
  });
  const [usage, [status]] = await Promise.all([json(child.stdio[3] as Readable), once(child, 'close')]);
  if (status !== 0) throw new Error(`${args.join(' ')} exited with ${status}.`);
  const { userCPUTime, systemCPUTime, maxRSS } = usage as NodeJS.ResourceUsage;
  const seconds = (performance.now() - startedAt) / 1000;
  return { seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMb: (maxRSS * 1024) / 1e6 };
}

/** The medians of each job. The jobs take turns, so that a busy moment falls on all alike. */
async function sideBySide(runs: number, jobs: Record<string, () => Promise<Usage>>): Promise<SolverRow[]> {
  const results = Object.entries(jobs).map(([job, run]) => ({ job, run, usages: [] as Usage[] }));
  for (let round = 0; round < runs; round++) {
    for (const { run, usages } of results) usages.push(await run());
  }
  return results.map(({ job, usages }) => {
    const median = (key: keyof Usage): number =>
      Number(usages.toSorted((one, other) => one[key] - other[key])[runs >> 1][key].toFixed(3));
    return {
      job,
      runs,
      seconds: median('seconds'),
      cpuSeconds: median('cpuSeconds'),
      peakMb: Math.round(median('peakMb')),
    };
  });
}

function ratios(one: Usage, other: Usage, words: string): string {
  const ratio = (key: keyof Usage): string => (one[key] / other[key]).toFixed(2);
  return `${ratio('seconds')} times ${words} (CPU: ${ratio('cpuSeconds')})`;
}

export async function benchSolver(): Promise<SolverRow[]> {
  const solve =
    (...flags: string[]) =>
    () =>
      measure([COMMAND, 'solve', DISKS, ...flags]);
  const check = (format: string) => () =>
    measure([COMMAND, 'check'], start(['solve', DISKS, '--format', format]).stdout);

  const [bare, verify, recursive, print] = await sideBySide(RUNS, {
    'bare loop, 25 disks': () => measure([beside('bare-loop.js'), DISKS]),
    'solve 25 --verify': solve('--verify'),
    'solve 25 --verify --method recursive': solve('--verify', '--method', 'recursive'),
    'solve 25': solve(),
  });
  // Once is enough for a job that takes a hundred times as long.
  const [log] = await sideBySide(1, {
    'console.log for each move, 25 disks': () => measure([beside('log-each-move.js'), DISKS]),
  });
  const checks = await sideBySide(CHECK_RUNS, {
    'solve 25 | check': check('arrow'),
    'solve 25 --format disk | check': check('disk'),
  });
  return [
    bare,
    {
      ...verify,
      comparison: ratios(verify, bare, 'as long'),
      goal: 'at most 1.5 times, under 80 MB',
      met: verify.seconds <= 1.5 * bare.seconds && verify.peakMb < 80,
    },
    { ...recursive, comparison: ratios(recursive, bare, 'as long') },
    log,
    {
      ...print,
      comparison: ratios(log, print, 'as fast'),
      goal: 'at least 20 times',
      met: log.seconds >= 20 * print.seconds,
    },
    ...checks,
  ];
}
