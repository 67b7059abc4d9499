import type { Reaction } from '../protocol/reactions.js';
import type { IllegalMove } from '../puzzle/board.js';
import type { Move } from '../puzzle/move.js';
import { parsePlainRace, type PlainRace } from './plain.js';
import { rankRace } from './ranking.js';
import { findPerson, type Person, type Race, type Racer, type RoomState } from './state.js';

export type RoomChange = Partial<
  Pick<RoomState, 'settings' | 'hostId' | 'watchers' | 'autoStartAtMs' | 'saving'>
>;
export type RacerChange = Partial<Pick<Racer, 'name' | 'timeMs' | 'lagCreditMs' | 'gaveUp' | 'hinted'>>;

/** Everything that can happen in a room, apart from a move. */
export type RoomEvent =
  | { type: 'room'; change: RoomChange }
  | { type: 'person'; person: Person }
  | { type: 'left'; personId: string }
  | { type: 'reaction'; personId: string; reaction: Reaction }
  | { type: 'countdown'; race: PlainRace }
  | { type: 'racer'; seat: number; change: RacerChange }
  | { type: 'placed'; raceId: string; places: (number | null)[] }
  | { type: 'ended'; moveCount: number };

/** Plays a seat's move, on the server and on every client alike. An illegal one changes nothing. */
export function applyMove(race: Race, seat: number, move: Move): IllegalMove | null {
  const racer = race.racers[seat]!;
  const illegal = racer.board.play(move);
  if (illegal !== null) return illegal;
  racer.moves++;
  race.moveCount++;
  return null;
}

/**
 * Changes `state` by one event, on the server and on every client alike. People and settings are replaced,
 * never edited, so an event that is still waiting to be sent keeps its meaning.
 */
export function applyEvent(state: RoomState, event: RoomEvent): void {
  const { race } = state;
  switch (event.type) {
    case 'room':
      Object.assign(state, event.change);
      return;
    case 'person':
      state.people = findPerson(state, event.person.id)
        ? state.people.map((person) => (person.id === event.person.id ? event.person : person))
        : [...state.people, event.person];
      return;
    case 'left':
      state.people = state.people.filter(({ id }) => id !== event.personId);
      return;
    case 'reaction':
      return;
    case 'countdown':
      state.race = parsePlainRace(event.race);
      state.autoStartAtMs = null;
      state.people = state.people.map((person) => ({ ...person, ready: false }));
      return;
    case 'racer':
      Object.assign(race!.racers[event.seat]!, event.change);
      return;
    case 'placed':
      if (race?.id !== event.raceId) return;
      race.racers.forEach((racer, seat) => (racer.place ??= event.places[seat] ?? null));
      return;
    case 'ended':
      race!.over = true;
      awardWin(state, race!);
  }
}

function awardWin(state: RoomState, race: Race): void {
  const places = rankRace(race);
  const winners = race.racers.filter(({ timeMs }, seat) => timeMs !== null && places[seat] === 1);
  const won = (id: string | null): boolean => winners.some(({ personId }) => personId === id);
  state.people = state.people.map((person) =>
    won(person.id) ? { ...person, score: person.score + 1 } : person,
  );
  if (won(null)) state.botScore++;
}
