import { MAX_REMEMBERED_PEOPLE, QUICK_RACE_WAIT_MS } from '../../shared/protocol/limits.js';
import { isFriendlyName } from '../../shared/protocol/friendly-name.js';
import { parseName } from '../../shared/protocol/name.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import type { Command } from '../../shared/protocol/schemas.js';
import { findPerson, isRunning, seatOf, type RoomKind, type Settings } from '../../shared/race/state.js';
import type { Referee } from './referee.js';
import type { Room } from './room.js';
import { checkName, type Visitor } from './roster.js';

export type RoomCommand = Exclude<Command, { type: 'resync' }>;

const HOUSE_RULES: (keyof Settings)[] = ['listed', 'locked', 'realNames', 'reactions'];
const QUICK_REMATCH_WAIT_MS = 2 * QUICK_RACE_WAIT_MS;

function demand(condition: unknown, otherwise: RefusalCode): asserts condition {
  if (!condition) throw new Refusal(otherwise);
}

/** Carries out a command, or throws a `Refusal` before anything has changed. */
export function obey(room: Room, visitor: Visitor, command: RoomCommand): void {
  const { state, roster } = room;
  const { id } = visitor;
  switch (command.type) {
    case 'start':
      demand(id === state.hostId, 'not_host');
      demand(state.kind !== 'daily', 'not_here');
      demand(!isRunning(state.race) || state.kind === 'practice', 'race_running');
      return room.startRace();
    case 'end':
      demand(id === state.hostId, 'not_host');
      return referee(room).stop();
    case 'configure':
      demand(id === state.hostId, 'not_host');
      return configure(room, command.settings);
    case 'remove':
      demand(id === state.hostId, 'not_host');
      demand(command.personId !== id && command.personId !== room.backstage.makerId, 'not_here');
      demand(findPerson(state, command.personId), 'unknown_person');
      room.backstage.removedIds = [...room.backstage.removedIds, command.personId].slice(
        -MAX_REMEMBERED_PEOPLE,
      );
      return leave(room, command.personId, 'removed');
    case 'rename':
      return rename(room, id, command.personId ?? id, command.name);
    case 'sit':
      return roster.sit(visitor);
    case 'stand':
      demand(!isRunning(state.race) || seatOf(state.race, id) === -1, 'race_running');
      return roster.update(id, { seated: false, ready: false });
    case 'ready':
      demand(findPerson(state, id)?.seated, 'not_racing');
      demand(!isRunning(state.race), 'race_running');
      roster.update(id, { ready: command.ready });
      if (state.kind === 'quick' && command.ready && state.autoStartAtMs === null) {
        room.emit({
          type: 'room',
          change: { autoStartAtMs: Math.round(room.now()) + QUICK_REMATCH_WAIT_MS },
        });
      }
      return;
    case 'giveUp':
      return referee(room).giveUp(id);
    case 'hint': {
      const seat = seatOf(referee(room).race, id);
      demand(state.kind === 'practice', 'not_here');
      demand(seat !== -1, 'not_racing');
      return room.emit({ type: 'racer', seat, change: { hinted: true } });
    }
    case 'react':
      demand(state.settings.reactions && findPerson(state, id), 'not_here');
      return room.emit({ type: 'reaction', personId: id, reaction: command.reaction });
    case 'leave':
      return leave(room, id, 'left');
  }
}

function referee(room: Room): Referee {
  demand(room.referee, room.state.race ? 'race_over' : 'not_started');
  return room.referee;
}

function leave(room: Room, id: string, code: RefusalCode): void {
  if (room.referee && seatOf(room.referee.race, id) !== -1) room.referee.giveUp(id);
  room.roster.expel(id, code);
}

function rename(room: Room, byId: string, id: string, typed: string): void {
  const { state, backstage } = room;
  const name = parseName(typed);
  if (name === null) throw new Refusal('malformed', 'A name needs at least one visible character.');
  checkName(state.settings, name);
  const others = backstage.renamed.filter((person) => person.id !== id);
  if (byId === id) {
    demand(others.length === backstage.renamed.length, 'name_locked');
  } else {
    demand(byId === state.hostId, 'not_host');
    demand(findPerson(state, id), 'unknown_person');
    backstage.renamed = [...others, { id, name }].slice(-MAX_REMEMBERED_PEOPLE);
  }
  room.roster.rename(id, name);
  const seat = seatOf(state.race, id);
  if (seat !== -1) room.emit({ type: 'racer', seat, change: { name } });
}

function configure(room: Room, wanted: Partial<Settings>): void {
  const { state, backstage, roster } = room;
  const settings = { ...state.settings, ...wanted };
  const changed = (Object.keys(wanted) as (keyof Settings)[]).filter(
    (key) => settings[key] !== state.settings[key],
  );
  const open: Record<RoomKind, (keyof Settings)[]> = {
    race: changed,
    quick: [],
    practice: backstage.challenge ? [] : ['disks', 'puzzle', 'botPace'],
    daily: [],
  };
  demand(
    changed.every((key) => open[state.kind].includes(key)),
    'not_here',
  );
  // Practice is restarted at will, so its next race may be set up during this one.
  const isLive = state.kind === 'practice' || changed.every((key) => HOUSE_RULES.includes(key));
  demand(isLive || !isRunning(state.race), 'race_running');
  demand(state.people.filter(({ seated }) => seated).length <= settings.seats, 'seats_taken');

  if (changed.includes('locked')) backstage.admittedIds = settings.locked ? roster.presentIds() : [];
  room.emit({ type: 'room', change: { settings } });
  for (const { id, name } of settings.realNames ? state.people : []) {
    if (isFriendlyName(name)) roster.update(id, { seated: false, ready: false });
  }
}
