import { msg, str } from '@lit/localize';
import { decidesContest, type ModeName } from '../../../shared/race/state.js';
import type { RoomView } from '../../connection/view.js';

export function nameOf(room: RoomView): string {
  const { mode, code } = room;
  const names: Record<ModeName, string> = {
    race: decidesContest(room) ? msg('The final') : msg(str`Room ${code}`),
    quick: msg('Quick race'),
    daily: msg('Daily puzzle'),
    event: msg('Your try'),
    lesson: msg('Your try'),
  };
  return names[mode];
}

/** The phase comes first, where a background tab still shows it. */
export function titleOf(room: RoomView): string {
  const name = nameOf(room);
  switch (room.phase) {
    case 'lobby':
      return name;
    case 'countdown':
      return msg(str`Get ready! ${name}`);
    case 'racing':
      return msg(str`Racing: ${name}`);
    case 'finished':
      return msg(str`Results: ${name}`);
  }
}
