// Who may give which command, and what it does.
import { isFriendlyName } from '../../shared/protocol/friendly-name.js';
import { parseName } from '../../shared/protocol/name.js';
import type { Reaction } from '../../shared/protocol/reactions.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import type { Command } from '../../shared/protocol/schemas.js';
import { modeOf } from '../../shared/race/modes.js';
import { openMatch } from '../../shared/race/next-round.js';
import { findPerson, decidesContest, isRunning, seatOf, type Settings } from '../../shared/race/state.js';
import type { RoomContext } from './context.js';
import { giveUp, remove, type RemovingRoom } from './leaving.js';
import type { Patience } from './patience.js';
import type { Presence, Client } from './presence.js';
import { changeSettings, checkName } from './settings.js';
import { openToStrangers } from './strangers.js';

export type RoomCommand = Exclude<Command, { type: 'resync' }>;

export interface CommandTarget extends RemovingRoom {
  readonly presence: Presence;
  readonly patience: Patience;
  startRace(): void;
  endRace(): void;
  cheer(reaction: Reaction): void;
}

/** The settings that do not shape a race, and so may change during one. */
const HOUSE_RULES: (keyof Settings)[] = ['listed', 'locked', 'realNames', 'reactions', 'lastStretch'];
const HOST_COMMANDS: RoomCommand['type'][] = ['start', 'end', 'configure', 'remove', 'setPace'];

function demand(condition: unknown, otherwise: RefusalCode): asserts condition {
  if (!condition) throw new Refusal(otherwise);
}

/** Carries out a command, or throws a `Refusal` before anything has changed. */
export function runCommand(room: CommandTarget, client: Client, command: RoomCommand): void {
  const { state, roster } = room;
  const { id } = client;
  demand(id === state.hostId || !HOST_COMMANDS.includes(command.type), 'not_host');
  switch (command.type) {
    case 'start':
      demand(modeOf(state).rematch !== 'none', 'not_here');
      demand(!isRunning(state.race), 'race_running');
      return room.startRace();
    case 'end':
      demandRace(room);
      return room.endRace();
    case 'configure':
      configure(room, command.settings);
      return room.patience.noteLife(id);
    case 'remove':
      demand(command.personId !== id && command.personId !== room.privateState.makerId, 'not_here');
      demand(roster.find(command.personId), 'unknown_person');
      return remove(room, command.personId);
    case 'setPace':
      demand(findPerson(state, command.personId), 'unknown_person');
      return roster.update(command.personId, { pace: command.pace, paceIsSet: command.pace !== null });
    case 'rename':
      return rename(room, id, command.personId ?? id, command.name);
    case 'sit':
      roster.sit(client);
      return room.patience.noteLife(id);
    case 'wait':
      return room.patience.noteLife(id);
    case 'stand':
      demand(!isRunning(state.race) || seatOf(state.race, id) === -1, 'race_running');
      return roster.update(id, { seated: false, ready: false });
    case 'ready':
      demand(findPerson(state, id)?.seated, 'not_racing');
      demand(!isRunning(state.race), 'race_running');
      return roster.update(id, { ready: command.ready });
    case 'giveUp':
      demandRace(room);
      demand(seatOf(state.race, id) !== -1, 'not_racing');
      return giveUp(room, id);
    case 'react':
      demand(state.settings.reactions, 'not_here');
      if (!findPerson(state, id)) return room.cheer(command.reaction);
      return room.emit({ type: 'reaction', personId: id, reaction: command.reaction });
    case 'leave':
      giveUp(room, id);
      return roster.expel(id, 'left');
  }
}

function demandRace({ state: { race } }: RoomContext): void {
  demand(isRunning(race), race ? 'race_over' : 'not_started');
}

function rename(room: CommandTarget, byId: string, id: string, typed: string): void {
  const { state, privateState } = room;
  const name = parseName(typed);
  if (name === null) throw new Refusal('malformed', 'A name needs at least one visible character.');
  if (id !== state.hostId) checkName(state.settings, name);
  if (byId === id) {
    demand(!privateState.renamed.some((person) => person.id === id), 'name_locked');
    return room.roster.rename(id, name);
  }
  demand(byId === state.hostId, 'not_host');
  demand(!state.isPublic, 'names_made_up');
  demand(room.roster.find(id), 'unknown_person');
  room.roster.fixName(id, name);
}

function configure(room: CommandTarget, wanted: Partial<Settings>): void {
  const { state, roster } = room;
  const settings = changeSettings(state.settings, wanted);
  const changed = (Object.keys(wanted) as (keyof Settings)[]).filter(
    (key) => settings[key] !== state.settings[key],
  );
  demand(modeOf(state).hosted || changed.length === 0, 'not_here');
  // A match with no end would never decide its contest.
  demand(!decidesContest(state) || wanted.rounds !== null, 'not_here');
  demand(!isRunning(state.race) || changed.every((key) => HOUSE_RULES.includes(key)), 'race_running');
  demand(state.people.filter(({ seated }) => seated).length <= settings.seats, 'seats_taken');
  demand(!wanted.realNames || !(state.isPublic || settings.listed), 'names_made_up');
  demand(!settings.listed || !room.restrictions.barredIds.has(state.hostId!), 'barred');

  if (changed.includes('locked')) {
    room.updatePrivateState({ admittedIds: settings.locked ? room.presence.all().map(({ id }) => id) : [] });
  }
  // A match of another length is another match. One that is over keeps its podium until the next race.
  const endsMatch = changed.includes('rounds') && openMatch(state) !== null;
  room.emit({ type: 'room', change: endsMatch ? { settings, match: null } : { settings } });
  openToStrangers(room);
  for (const { id, name } of state.settings.realNames ? state.people : []) {
    if (isFriendlyName(name) && id !== state.hostId) roster.update(id, { seated: false, ready: false });
  }
}
