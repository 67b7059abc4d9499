import { Client } from '@colyseus/sdk';

/** The same shape as in ../players.ts. */
export async function enter(url, code, { disks, watch, onSeen }) {
  const client = new Client(url);
  const options = { disks, watch, name: 'Racer' };
  const room = await (code ? client.joinById(code, options) : client.create('hanoi', options));
  const seen = [];
  room.onStateChange(({ seats }) =>
    seats.forEach(({ moves }, seat) => {
      for (seen[seat] ??= 0; seen[seat] < moves; seen[seat]++) onSeen(seat, seen[seat]);
    }),
  );
  return { code: room.roomId, start() {}, racing() {}, move: (from, to) => room.send(0, [from, to]) };
}
