// The same tests of moves, order and bad input, on a server whose events all go through Socket.IO.
import { expect, test, vi } from 'vitest';
import { shortcutOf } from '../../server/transport/shortcut.js';
import { host } from '../support/players.js';
import { serve } from '../support/server.js';
import './bad-input.test.js';

vi.mock('../../server/transport/shortcut.js', async () => ({
  ShortcutSocket: (await import('ws')).WebSocket,
  shortcutOf: vi.fn(() => null),
}));

test('the server of these tests is the one without the shortcut', async () => {
  vi.mocked(shortcutOf).mockClear();
  await host((await serve()).url);
  expect(shortcutOf).toHaveReturnedWith(null);
});
