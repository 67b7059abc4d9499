import { MAX_ROOM_DISKS } from '../../shared/protocol/limits.js';
import { queryValue } from './address.js';
import { preferences } from './preferences.js';
import { toast } from '../ui/toast.js';

/** The count in `?disks=`, or else the one that the player last chose. */
export function requestedDisks(): number {
  const text = queryValue('disks');
  const disks = Number(text);
  if (Number.isInteger(disks) && disks >= 1 && disks <= MAX_ROOM_DISKS) return disks;
  if (text !== null)
    toast(`A game has 1 to ${MAX_ROOM_DISKS} disks, so this one has ${preferences.value.disks}.`);
  return preferences.value.disks;
}
