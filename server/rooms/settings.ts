import { isFriendlyName } from '../../shared/protocol/friendly-name.js';
import { Refusal } from '../../shared/protocol/refusals.js';
import type { Settings } from '../../shared/race/state.js';
import { maxDisks } from '../../shared/rules/puzzle.js';

/** `current` with `wanted` applied. A disk count that the new puzzle cannot have is lowered, unless it was asked for. */
export function changeSettings(current: Settings, wanted: Partial<Settings>): Settings {
  const settings = { ...current, ...wanted };
  const most = maxDisks(settings);
  if ((wanted.disks ?? 0) > most) {
    throw new Refusal(
      'malformed',
      `disks: a ${settings.puzzle} under ${settings.rules} rules has at most ${most}.`,
    );
  }
  return { ...settings, disks: Math.min(settings.disks, most) };
}

export function checkName(settings: Settings, name: string): void {
  if (settings.realNames && isFriendlyName(name)) throw new Refusal('name_required');
}
