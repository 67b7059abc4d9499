import { io, type Socket } from 'socket.io-client';
import type { RefusalBody, ToClient, ToServer } from '../../shared/protocol/messages.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import { endpoint, parseRefusal } from './api.js';
import type { Link, LinkListener } from './link.js';

const CONNECT_TIMEOUT_MS = 4000;
const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;
/** Before the first connection only: longer than a room takes to change servers, less for no server at all. */
const FIRST_ATTEMPTS: Partial<Record<RefusalCode, number>> = { unavailable: 11, offline: 5 };
const PASSING_REFUSALS: readonly RefusalCode[] = [
  'offline',
  'rate_limited',
  'server_full',
  'unavailable',
  'internal',
];

/** A refused handshake has `data`. A poll that was refused before it has the server's answer in `context`. */
type ConnectError = Error & { data?: RefusalBody; context?: { responseText?: string } };

/** A link over Socket.IO. It reconnects here, as Socket.IO's own reconnection stops at a refusal. */
export function openSocketLink(url: string, code: string, listener: LinkListener): Link {
  const address = endpoint(url, 'socket.io/');
  const socket: Socket<ToClient, ToServer> = io(address.origin, {
    path: address.pathname,
    query: { room: code },
    auth: (use) => use(listener.handshake()),
    forceNew: true,
    reconnection: false,
    timeout: CONNECT_TIMEOUT_MS,
    transports: ['websocket', 'polling'],
  });
  let hasConnected = false;
  let failures = 0;
  let firstAttempts = 0;
  let retry: ReturnType<typeof setTimeout> | undefined;

  function close(): void {
    clearTimeout(retry);
    socket.off().disconnect();
  }

  function tryAgain(refusal: Refusal): void {
    // A refused WebSocket looks like no server at all, so what a poll has learnt must stand.
    firstAttempts = Math.max(firstAttempts, FIRST_ATTEMPTS[refusal.code] ?? 0);
    const passing = hasConnected
      ? PASSING_REFUSALS.includes(refusal.code)
      : refusal.code in FIRST_ATTEMPTS && failures + 1 < firstAttempts;
    if (!passing) {
      close();
      listener.closed(refusal);
      return;
    }
    listener.dropped();
    const backoffMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures++);
    clearTimeout(retry);
    // The random share spreads out a crowd that was dropped all at once.
    retry = setTimeout(() => socket.disconnect().connect(), backoffMs * (0.5 + Math.random() / 2));
  }

  for (const [name, handler] of Object.entries(listener.messages)) socket.on(name as keyof ToClient, handler);
  socket.onAny((name: string, value: unknown) => {
    if (value === undefined) listener.messages.updates(name);
  });
  socket.on('snapshot', () => {
    hasConnected = true;
    failures = 0;
  });
  socket.on('closed', ({ code, message }) => tryAgain(new Refusal(code, message)));
  socket.on('disconnect', (reason) => {
    if (reason !== 'io client disconnect') tryAgain(new Refusal('offline'));
  });
  socket.on('connect_error', (error: ConnectError) => {
    // Some networks block WebSockets. Starting on polling costs more, but upgrades wherever it can.
    if (!error.data) socket.io.opts.transports?.reverse();
    tryAgain(
      error.data
        ? new Refusal(error.data.code, error.data.message)
        : parseRefusal(error.context?.responseText),
    );
  });

  return {
    send: (name, ...values) => {
      // Socket.IO would hold these and send them ahead of the next snapshot.
      if (socket.connected) socket.emit(name, ...values);
    },
    reconnect: () => {
      socket.disconnect();
      tryAgain(new Refusal('offline'));
    },
    close,
  };
}
