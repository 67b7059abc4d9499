import type { RivalKind } from '../../app/practice-records.js';
import { preferences } from '../../app/preferences.js';
import { Stored } from '../../app/storage.js';

/** Version 0.1.0 kept the choice of a matching bot as the pace that it last set. It is only read. */
const matched = new Stored<{ pace: number | null }>('matched', { pace: null });

export const practiceSettings = new Stored<{ rival: RivalKind; showsExtraMoves: boolean }>('practice', {
  rival: matched.value.pace === preferences.value.botPace ? 'match' : 'ladder',
  showsExtraMoves: false,
});
