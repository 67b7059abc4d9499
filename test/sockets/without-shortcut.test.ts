// The same tests of moves, order and bad input, on a server whose events all go through Socket.IO.
import { expect, test, vi } from 'vitest';
import { openShortcut } from '../../server/transport/shortcut.js';
import { host } from '../support/players.js';
import { serve } from '../support/server.js';
import './bad-input.test.js';

vi.mock('../../server/transport/shortcut.js', async () => ({
  ShortcutSocket: (await import('ws')).WebSocket,
  openShortcut: vi.fn(() => null),
}));

test('the server of these tests is the one without the shortcut', async () => {
  vi.mocked(openShortcut).mockClear();
  await host((await serve()).url);
  expect(openShortcut).toHaveReturnedWith(null);
});
