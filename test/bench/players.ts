// The built library, as programs get it: `tsx` would add its helpers to the source.
import { createRoom, joinRoom } from 'hanoi-race/client';
import { until } from '../support/until.js';

/** Makes a room if there is no `code`. `onSeen` hears each rival's move, with its number in that seat. */
export async function enter(url: string, code: string | null, { disks, seats, watch, onSeen }) {
  const room = await (code
    ? joinRoom(url, code, { watch })
    : createRoom(url, { disks, seats, botPace: null }));
  const seen: number[] = [];
  room.onMove((seat) => onSeen(seat, (seen[seat] = (seen[seat] ?? -1) + 1)));
  return {
    code: room.code,
    start: () => room.start(),
    racing: () => until(room, ({ phase }) => phase === 'racing'),
    move: (from: number, to: number) => room.move(from, to),
  };
}
