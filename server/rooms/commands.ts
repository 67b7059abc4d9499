// Who may give which command, and what it does.
import { isFriendlyName } from '../../shared/protocol/friendly-name.js';
import { parseName } from '../../shared/protocol/name.js';
import { Refusal, type RefusalCode } from '../../shared/protocol/refusals.js';
import type { Command } from '../../shared/protocol/schemas.js';
import { modeOf } from '../../shared/race/modes.js';
import { rankRace } from '../../shared/race/ranking.js';
import { findPerson, isDone, isRunning, seatOf, type Settings } from '../../shared/race/state.js';
import type { RoomContext } from './context.js';
import type { Presence, Client } from './presence.js';
import { remember, type Roster } from './roster.js';
import { changeSettings, checkName } from './settings.js';

export type RoomCommand = Exclude<Command, { type: 'resync' }>;

export interface CommandTarget extends RoomContext {
  readonly roster: Roster;
  readonly presence: Presence;
  startRace(): void;
  endRace(): void;
  /** Gives the running race's finishers their places anew. */
  placeAgain(): void;
}

/** The settings that do not shape a race, and so may change during one. */
const HOUSE_RULES: (keyof Settings)[] = ['listed', 'locked', 'realNames', 'reactions', 'lastStretch'];
const HOST_COMMANDS: RoomCommand['type'][] = ['start', 'end', 'configure', 'remove', 'setPace'];
/** In place of a name that may be why its owner was removed. */
const REMOVED_NAME = 'Removed';

function demand(condition: unknown, otherwise: RefusalCode): asserts condition {
  if (!condition) throw new Refusal(otherwise);
}

/** Carries out a command, or throws a `Refusal` before anything has changed. */
export function runCommand(room: CommandTarget, client: Client, command: RoomCommand): void {
  const { state, roster } = room;
  const { id } = client;
  const { rematch, aids } = modeOf(state);
  demand(id === state.hostId || !HOST_COMMANDS.includes(command.type), 'not_host');
  switch (command.type) {
    case 'start':
      demand(rematch !== 'none', 'not_here');
      demand(!isRunning(state.race) || rematch === 'restart', 'race_running');
      return room.startRace();
    case 'end':
      demandRace(room);
      return room.endRace();
    case 'configure':
      return configure(room, command.settings);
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
      return roster.sit(client);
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
    case 'hint':
      demandRace(room);
      demand(aids, 'not_here');
      demand(seatOf(state.race, id) !== -1, 'not_racing');
      return room.emit({ type: 'racer', seat: seatOf(state.race, id), change: { hinted: true } });
    case 'react':
      demand(state.settings.reactions && findPerson(state, id), 'not_here');
      return room.emit({ type: 'reaction', personId: id, reaction: command.reaction });
    case 'leave':
      giveUp(room, id);
      return roster.expel(id, 'left');
  }
}

function demandRace({ state: { race } }: RoomContext): void {
  demand(isRunning(race), race ? 'race_over' : 'not_started');
}

/** Does nothing to someone who is not racing. */
function giveUp(room: RoomContext, id: string): void {
  const { race } = room.state;
  const seat = seatOf(race, id);
  if (seat === -1 || !isRunning(race) || isDone(race.racers[seat]!)) return;
  room.emit({ type: 'racer', seat, change: { gaveUp: true } });
}

/** Sends someone out for good, and strikes them from the race and the standings that are on the screen. */
function remove(room: CommandTarget, id: string): void {
  room.updatePrivateState({ removedIds: remember(room.privateState.removedIds, id) });
  giveUp(room, id);
  room.roster.expel(id, 'removed');
  room.roster.renameInMatch(id, REMOVED_NAME);
  const { race } = room.state;
  const seat = seatOf(race, id);
  if (!race || seat === -1) return;
  room.emit({ type: 'racer', seat, change: { removed: true, name: REMOVED_NAME } });
  if (!race.over) return room.placeAgain();
  const places = rankRace(race);
  room.correctResults({ type: 'removed', raceId: race.id, seat, places });
  room.emitOnceSaved({ type: 'placed', raceId: race.id, places });
}

function rename(room: CommandTarget, byId: string, id: string, typed: string): void {
  const { state, privateState } = room;
  const name = parseName(typed);
  if (name === null) throw new Refusal('malformed', 'A name needs at least one visible character.');
  if (id !== state.hostId) checkName(state.settings, name);
  const others = privateState.renamed.filter((person) => person.id !== id);
  if (byId === id) {
    demand(others.length === privateState.renamed.length, 'name_locked');
  } else {
    demand(byId === state.hostId, 'not_host');
    demand(room.roster.find(id), 'unknown_person');
    room.updatePrivateState({ renamed: remember(others, { id, name }) });
  }
  room.roster.rename(id, name);
}

function configure(room: CommandTarget, wanted: Partial<Settings>): void {
  const { state, roster } = room;
  const { settable, rematch } = modeOf(state);
  const settings = changeSettings(state.settings, wanted);
  const changed = (Object.keys(wanted) as (keyof Settings)[]).filter(
    (key) => settings[key] !== state.settings[key],
  );
  demand(
    changed.every((key) => settable.includes(key)),
    'not_here',
  );
  // Where a race is restarted at will, the next may be set up during this one.
  const isLive = rematch === 'restart' || changed.every((key) => HOUSE_RULES.includes(key));
  demand(isLive || !isRunning(state.race), 'race_running');
  demand(state.people.filter(({ seated }) => seated).length <= settings.seats, 'seats_taken');

  if (changed.includes('locked')) {
    room.updatePrivateState({ admittedIds: settings.locked ? room.presence.all().map(({ id }) => id) : [] });
  }
  // A match of another length is another match.
  room.emit({ type: 'room', change: changed.includes('rounds') ? { settings, match: null } : { settings } });
  for (const { id, name } of settings.realNames ? state.people : []) {
    if (isFriendlyName(name) && id !== state.hostId) roster.update(id, { seated: false, ready: false });
  }
}
