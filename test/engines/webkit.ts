import { vi } from 'vitest';
import { freePort } from '../support/ports.js';
import { PATIENCE, type Driver, type Workspace } from './driver.js';

/** Safari's engine, as WebKitGTK. It has no headless mode, so it gets a screen of its own. */
export async function startWebKit(workspace: Workspace, program: string, xvfb: string): Promise<Driver> {
  const screen = workspace.start(xvfb, ['-displayfd', '1', '-screen', '0', '1440x1000x24']);
  const [display] = await vi.waitUntil(() => /^\d+(?=\n)/m.exec(screen.output()), PATIENCE);
  const port = await freePort();
  // Drawing in software costs less than imitating a graphics card.
  workspace.start(program, [`--port=${port}`], {
    env: { DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });

  async function call(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE.timeout) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  await vi.waitFor(() => call('GET', 'status'), PATIENCE);
  const { sessionId } = await call('POST', 'session', { capabilities: {} });
  // If the browser has crashed, the tests have said so, and the rest must still be closed.
  workspace.onClose(() => call('DELETE', `session/${sessionId}`).catch(console.warn));
  const send = (command: string, body?: object) =>
    call(body ? 'POST' : 'GET', `session/${sessionId}/${command}`, body);
  return {
    send,
    goto: (url) => send('url', { url }),
    evaluate: (expression) => send('execute/sync', { script: `return ${expression}`, args: [] }),
    perform: (source) => send('actions', { actions: [source] }),
  };
}
