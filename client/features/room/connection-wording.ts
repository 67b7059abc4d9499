import { msg, str } from '@lit/localize';
import { AWAY_MS, QUICK_AWAY_MS } from '../../../shared/protocol/limits.js';
import { modeOf } from '../../../shared/race/modes.js';
import { formatTimeLimit } from '../../locales/format.js';
import type { RoomView } from '../../connection/view.js';

export function describeMissedEnd(): string {
  return msg('The race ended while you were offline, so your last moves did not count.');
}

/** To a racer, it says how long the race will wait, and promises no more. */
function describeReconnecting(room: RoomView): string {
  const people = room.race?.racers.filter(({ personId }) => personId !== null) ?? [];
  const own = people.find(({ personId }) => personId === room.you);
  if (room.phase !== 'racing' || !own || own.movesNeeded === 0 || own.gaveUp) return msg('Reconnecting…');
  if (people.length === 1)
    return msg('Reconnecting… Play on. The race waits for you until its time runs out.');
  if (room.race!.round && room.settings.lastStretch)
    return msg('Reconnecting… Play on. The round ends soon after half have finished.');
  const { impatient } = modeOf(room);
  const wait = formatTimeLimit(impatient ? QUICK_AWAY_MS : AWAY_MS);
  return impatient
    ? msg(str`Reconnecting… Play on. Once someone finishes, the race waits for you for ${wait}.`)
    : msg(str`Reconnecting… Play on. The race waits for you for up to ${wait}.`);
}

/** What is wrong with the connection or the server, or nothing. */
export function describeTrouble(room: RoomView): string {
  if (room.status === 'reconnecting') return describeReconnecting(room);
  return room.saving ? '' : msg('The server cannot save just now, so results will wait.');
}
