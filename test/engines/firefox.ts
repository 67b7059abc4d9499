import { once } from 'node:events';
import { vi } from 'vitest';
import WebSocket from 'ws';
import { PATIENCE, type Driver, type Workspace } from './driver.js';

/** Firefox speaks WebDriver BiDi by itself, so it needs no driver program. */
export async function startFirefox(workspace: Workspace, program: string): Promise<Driver> {
  const { output } = workspace.start(program, [
    '--headless',
    '--no-remote',
    '--profile',
    workspace.home,
    '--remote-debugging-port=0',
  ]);
  const address = await vi.waitUntil(() => /ws:\S+(?=\n)/.exec(output()), PATIENCE);
  const socket = new WebSocket(`${address[0]}/session`);
  workspace.onClose(() => socket.terminate());
  socket.on('message', (text) => {
    const answer = JSON.parse(String(text));
    socket.emit(`answer ${answer.id}`, answer);
  });
  await once(socket, 'open');

  let id = 0;
  async function call(method: string, params: object) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const [{ error, message, result }] = await once(socket, `answer ${id}`);
    if (error || result.exceptionDetails)
      throw new Error(`${method}: ${message ?? result.exceptionDetails.text}`);
    return result;
  }

  await call('session.new', { capabilities: {} });
  const { context } = await call('browsingContext.create', { type: 'tab' });
  const send = (method: string, params = {}) => call(method, { context, ...params });
  return {
    send,
    goto: (url) => send('browsingContext.navigate', { url, wait: 'complete' }),
    evaluate: async (expression) =>
      (await call('script.evaluate', { expression, target: { context }, awaitPromise: false })).result.value,
    perform: (source) => send('input.performActions', { actions: [source] }),
  };
}
