import type { ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { HTTP } from './limits.js';

const waiting = new WeakMap<Socket, number>();

/**
 * Node hands over pipelined requests all at once, and keeps every answer until it can be sent. This calls
 * `answer` only once the connection has taken the answers before it.
 */
export function inOrder(response: ServerResponse, answer: () => void): void {
  if (response.socket) return answer();
  const { socket } = response.req;
  const count = (waiting.get(socket) ?? 0) + 1;
  if (count > HTTP.pipelined) return void socket.destroy();
  waiting.set(socket, count);
  response.once('socket', () => {
    waiting.set(socket, waiting.get(socket)! - 1);
    // Not while Node is still handing the connection over, and not before other connections have had a turn.
    setImmediate(answer);
  });
}
