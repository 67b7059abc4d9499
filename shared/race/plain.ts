// A room's state as JSON, for snapshots and storage: the same, with each position and board as text.
import { makePosition, parsePosition } from '../notation/position.js';
import { Board } from '../rules/board.js';
import { makePlainPuzzle, parsePlainPuzzle, type PlainPuzzle } from '../rules/puzzle.js';
import type { Race, Racer, RoomState } from './state.js';

export type PlainRacer = Omit<Racer, 'board'> & { board: string };
export type PlainRace = Omit<Race, keyof PlainPuzzle | 'racers'> & PlainPuzzle & { racers: PlainRacer[] };
export type PlainRoomState = Omit<RoomState, 'race'> & { race: PlainRace | null };

export function makePlainRace(race: Race): PlainRace {
  const racers = race.racers.map((racer) => ({ ...racer, board: makePosition(racer.board.position()) }));
  return { ...race, ...makePlainPuzzle(race), racers };
}

export function parsePlainRace(race: PlainRace): Race {
  const { rules } = race;
  const racers = race.racers.map((racer) => ({
    ...racer,
    board: new Board(parsePosition(racer.board, rules), rules),
  }));
  return { ...race, ...parsePlainPuzzle(race), racers };
}

export function makePlainState(state: RoomState): PlainRoomState {
  return { ...state, race: state.race && makePlainRace(state.race) };
}

export function parsePlainState(state: PlainRoomState): RoomState {
  return { ...state, race: state.race && parsePlainRace(state.race) };
}
