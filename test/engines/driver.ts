// Playwright drives only its own builds of Firefox and WebKit. The released ones speak WebDriver, and little of it is needed.
import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A browser with one tab. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Resolves with the value of an expression that makes a string. */
  evaluate(expression: string): Promise<string>;
  /** Real input, from one of WebDriver's input sources. */
  perform(source: object): Promise<unknown>;
  /** Any other command of the browser's protocol. */
  send(command: string, parameters?: object): Promise<unknown>;
}

/** A home folder and the programs that run in it. `close` leaves nothing of either. */
export class Workspace {
  readonly home = mkdtempSync(join(tmpdir(), 'hanoi-race-'));
  readonly #endings: (() => unknown)[] = [() => rmSync(this.home, { recursive: true, maxRetries: 10 })];

  start(program: string, flags: string[], { env, ...options }: SpawnOptions = {}) {
    const child = spawn(program, flags, {
      env: { PATH: process.env.PATH, HOME: this.home, TMPDIR: this.home, ...env },
      ...options,
    });
    // Its own children share its output, so this waits for them too.
    const closed = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout!, child.stderr!]) stream.on('data', (text) => (output += text));
    this.onClose(() => (child.kill(), closed));
    return { output: () => output };
  }

  /** Endings run from the last to the first. */
  onClose(ending: () => unknown) {
    this.#endings.unshift(ending);
  }

  async close() {
    for (const ending of this.#endings) await ending();
  }
}

/** For a browser to start or answer. One that hangs must still be closed before its hook runs out of time. */
export const PATIENCE = { timeout: 45_000 };
