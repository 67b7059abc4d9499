import { QUICK_RACE_WAIT_MS, quickRaceLimitMs } from '../../shared/protocol/limits.js';
import { makeRoomCode } from '../../shared/protocol/room-code.js';
import { DEFAULT_SETTINGS, type RoomKind, type Settings } from '../../shared/race/state.js';
import type { Random } from './random.js';
import type { Challenge, RoomRecord } from './record.js';
import { checkName, newPerson, type Identity } from './roster.js';

export interface RoomPlan {
  kind: RoomKind;
  settings: Partial<Settings>;
  /** Null for a quick room, which has no host. */
  maker: (Identity & { watch: boolean }) | null;
  challenge?: Challenge;
}

const FIXED_SETTINGS: Record<RoomKind, Partial<Settings>> = {
  race: {},
  quick: {},
  practice: { seats: 2, listed: false },
  daily: { seats: 1, listed: false, botPace: null },
};

export function newRoom(plan: RoomPlan, nowMs: number, random: Random): RoomRecord {
  const { kind, maker, challenge = null } = plan;
  const settings = { ...DEFAULT_SETTINGS, ...plan.settings, ...FIXED_SETTINGS[kind] };
  if (kind === 'quick') settings.timeLimitMs = quickRaceLimitMs(settings.disks);
  if (maker && !maker.watch) checkName(settings, maker.name);
  const makerId = maker?.id ?? null;
  const autoStartAtMs = { race: null, quick: nowMs + QUICK_RACE_WAIT_MS, practice: nowMs, daily: nowMs }[
    kind
  ];
  return {
    id: random.id(),
    makerId,
    challenge,
    removedIds: [],
    renamed: [],
    admittedIds: [],
    unannounced: [],
    state: {
      code: makeRoomCode((count) => random.pick(count)),
      kind,
      settings,
      hostId: makerId,
      people: maker ? [{ ...newPerson(maker), seated: !maker.watch, present: false }] : [],
      botScore: 0,
      watchers: 0,
      race: null,
      autoStartAtMs,
      saving: true,
    },
  };
}
