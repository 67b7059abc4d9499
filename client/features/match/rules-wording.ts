// What a race is played by, in one line.
import { msg, str } from '@lit/localize';
import type { Settings } from '../../../shared/race/state.js';
import type { PuzzleChoice } from '../../../shared/rules/puzzle.js';
import type { RaceView, RoomView } from '../../connection/view.js';
import { formatTimeLimit } from '../../locales/format.js';
import { describePuzzle } from '../../ui/puzzle/wording.js';

type Rules = PuzzleChoice & Pick<Settings, 'winner' | 'timeLimitMs' | 'headStarts'>;

/** What is usual goes without saying. */
function describeRules(rules: Rules): string {
  const limit = rules.timeLimitMs !== null && formatTimeLimit(rules.timeLimitMs);
  return [
    describePuzzle(rules),
    rules.winner === 'fewest' && msg('Fewest moves win'),
    rules.headStarts && msg('Head starts'),
    limit && msg(str`Time limit ${limit}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function describeRace(race: RaceView): string {
  return describeRules({ ...race, disks: race.start.length });
}

export function describeNextRace({ settings, next }: RoomView): string {
  return describeRules({ ...settings, ...next });
}
