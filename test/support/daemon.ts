import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished, vi } from 'vitest';

/** Runs a program until the test ends, and resolves once it listens on `port`. */
export async function daemon(program: string, flags: string[], port: number, options: SpawnOptions = {}) {
  const child = spawn(program, flags, { stdio: ['ignore', 'ignore', 'pipe'], ...options });
  const exited = once(child, 'exit');
  let log = '';
  child.stderr!.on('data', (text) => (log += text));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  const knock = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect').catch(() => Promise.reject(new Error(`${program} is not up: ${log}`)));
    socket.destroy();
  };
  await vi.waitFor(knock, { timeout: 20_000 });
}
