import type { RoomView } from '../../connection/view.js';

export function nameOf({ kind, code, race }: RoomView): string {
  if (race?.racers.some(({ ghost }) => ghost)) return 'Ghost race';
  return { race: `Room ${code}`, quick: 'Quick race', practice: 'Practice', daily: 'Daily scramble' }[kind];
}

/** The phase comes first, where a background tab still shows it. */
export function titleOf(room: RoomView): string {
  const phase = { lobby: '', countdown: 'Get ready! ', racing: 'Racing: ', finished: 'Results: ' }[
    room.phase
  ];
  return phase + nameOf(room);
}
