import type { RequestHandler, Response } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import { Groups } from '../guards/groups.js';
import { HTTP } from '../guards/limits.js';
import type { Services } from '../services.js';

/** An answer is still being built for a moment after its caller has hung up. */
const ABANDONED_MS = 1000;

/**
 * Bounds what reading from the API costs. An answer is built whole and kept until it is taken, so an address
 * gets a few at a time, and so many bytes a minute. Each section of the API, such as `races`, counts for
 * itself, so that a hoard of replays holds up nothing else.
 */
export function readLimits({ callers, quotas }: Services): RequestHandler {
  const bytes = quotas.addressRate('answerBytesPerMinute');
  const reading = new Groups<Response>();
  const waiting = new Groups<() => void>();

  function takeTurn(key: string, response: Response): void {
    const { socket } = response.req;
    const writtenBefore = socket.bytesWritten;
    let built = 0;
    // Counted before compression, and even if it is never sent, as for HEAD.
    const send = response.send.bind(response);
    response.send = (body?: string | Buffer) => {
      built = body?.length ?? 0;
      bytes.spend(key, built);
      return send(body);
    };
    const passTurn = (): void => {
      reading.delete(key, response);
      while (reading.of(key).size < HTTP.readsAtOnce && waiting.of(key).size > 0) waiting.oldest(key)!();
    };
    reading.add(key, response);
    const deadline = setTimeout(() => response.destroy(), HTTP.readMs);
    response.once('close', () => {
      clearTimeout(deadline);
      // A download is streamed, and shows its size only here.
      bytes.spend(key, Math.max(0, socket.bytesWritten - writtenBefore - built));
      if (response.headersSent) passTurn();
      else setTimeout(passTurn, ABANDONED_MS).unref();
    });
  }

  return (request, response, next): void => {
    if (request.method !== 'GET' && request.method !== 'HEAD') return next();
    const section = request.path.split('/', 2).join('').slice(0, 32).toLowerCase();
    const key = `${callers.addressOf(request)} ${section}`;
    const busy = (): void => next(Refusal.retryAfter('rate_limited', HTTP.readWaitMs));
    const start = (): void => {
      if (response.destroyed) return;
      const waitMs = bytes.waitMs(key);
      if (waitMs > 0) return next(Refusal.retryAfter('rate_limited', waitMs));
      takeTurn(key, response);
      next();
    };
    if (reading.of(key).size < HTTP.readsAtOnce) return start();
    if (waiting.of(key).size >= HTTP.readsWaiting) return busy();

    const stopWaiting = (then: () => void) => (): void => {
      clearTimeout(timer);
      waiting.delete(key, wake);
      then();
    };
    const wake = stopWaiting(start);
    const timer = setTimeout(stopWaiting(busy), HTTP.readWaitMs).unref();
    waiting.add(key, wake);
  };
}
