import type { Request, Response } from 'express';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { HostedRoom } from '../../shared/records/answers.js';
import type { Services } from '../services.js';

export type RoomName = Pick<HostedRoom, 'id' | 'code'>;

/**
 * Lets `answer` read a room's results only if all are saved. Only the process that holds an open room knows
 * that, so the request goes to it.
 */
export async function withWholeResults(
  { callers, forwarder, roomStore, rooms }: Services,
  [request, response]: [Request, Response],
  room: RoomName,
  answer: () => Promise<void>,
): Promise<void> {
  const holder = callers.isPeer(request) ? null : await roomStore.holderOf(room.code);
  if (!holder) {
    if (rooms.isBehindWithResults(({ privateState }) => privateState.id === room.id))
      throw new Refusal('not_saved');
    return answer();
  }
  request.url = request.originalUrl;
  await new Promise((resolve, reject) => {
    response.once('close', resolve);
    forwarder.forward({ request, reply: response }, holder, callers.addressOf(request), () =>
      reject(new Refusal('unavailable')),
    );
  });
}
