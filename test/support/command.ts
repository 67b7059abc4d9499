import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../dist/server/cli/main.js', import.meta.url));

export function start(args: string[], cwd?: string) {
  return spawn(process.execPath, [COMMAND, ...args], { cwd });
}

/** Runs the built command to its end. */
export async function run(line: string, { input = '', cwd }: { input?: string | Buffer; cwd?: string } = {}) {
  const child = start(line.split(' '), cwd);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { stdout, stderr, status };
}
