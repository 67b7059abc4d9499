// What a page or a script reads: a fresh, plain picture of the room that later events never alter.
import type { RefusalCode } from '../../shared/protocol/refusals.js';
import { Board } from '../../shared/puzzle/board.js';
import { tower, type Position } from '../../shared/puzzle/position.js';
import { findPerson, isFinal, newRacer, phaseOf } from '../../shared/race/state.js';
import type { Person, Phase, Race, Racer, RoomState } from '../../shared/race/state.js';
import { movesNeeded } from '../../shared/solver/placements.js';
import type { OwnMoves } from './own-moves.js';

export interface SeatView extends Omit<Racer, 'board'> {
  /** Each stack from the bottom up; 1 is the smallest disk. */
  pegs: number[][];
  position: Position;
  movesNeeded: number;
  ready: boolean;
  present: boolean;
  score: number;
}

export interface RaceView extends Omit<Race, 'racers' | 'moveCount'> {
  /** Exactly those who raced, whoever has taken a seat since. */
  racers: SeatView[];
  fewestMoves: number;
  /** Over, saved and placed. */
  final: boolean;
}

export interface ConnectionView {
  status: 'online' | 'reconnecting' | 'closed';
  closedBecause: RefusalCode | null;
}

export interface RoomView extends Omit<RoomState, 'race'>, ConnectionView {
  phase: Phase;
  raceId: string | null;
  race: RaceView | null;
  /** The seated in the lobby, then the racers. After a race, newcomers replace bots and those who left. */
  seats: SeatView[];
  /** Your public id. */
  you: string;
  /** Your index into `seats`, or null while you watch. */
  seat: number | null;
  /** The race ended while you were offline, and some of your moves did not count. */
  missedEnd: boolean;
}

// Views are made many times a second. Their fields are spelled out, which is several times as fast as a spread.

export function viewRoom(
  state: RoomState,
  you: string,
  own: OwnMoves | null,
  nowMs: number,
  connection: ConnectionView,
  missedEnd: boolean,
): RoomView {
  const race = state.race && viewRace(state, state.race, own);
  const running = race !== null && !race.over;
  const seats = running ? race.racers : seatsBetweenRaces(state, race?.racers ?? []);
  const hasSeat = running || findPerson(state, you)?.seated;
  const seat = hasSeat ? seats.findIndex(({ personId }) => personId === you) : -1;
  const view = {
    phase: phaseOf(state.race, nowMs),
    raceId: race?.id ?? null,
    seats,
    you,
    seat: seat === -1 ? null : seat,
    missedEnd,
  };
  return Object.assign(view, state, connection, { race });
}

function viewRace(state: RoomState, race: Race, own: OwnMoves | null): RaceView {
  const racers = race.racers.map((racer, seat) =>
    own?.seat === seat && !race.over && !racer.gaveUp
      ? viewSeat(state, racer, own.board, own.moves.length)
      : viewSeat(state, racer),
  );
  const { id, puzzle, winner, timeLimitMs, start, startsAtMs, over, interrupted } = race;
  const fewestMoves = movesNeeded(start);
  return {
    id,
    puzzle,
    winner,
    timeLimitMs,
    start,
    startsAtMs,
    over,
    interrupted,
    racers,
    fewestMoves,
    final: isFinal(race),
  };
}

type Picture = Pick<SeatView, 'moves' | 'position' | 'pegs' | 'movesNeeded'>;

/** Of forty boards, few change from one view to the next. */
const pictures = new WeakMap<Board, Picture>();

function pictureOf(board: Board, moves: number): Picture {
  const known = pictures.get(board);
  if (known?.moves === moves) return known;
  const position = board.position();
  const picture = { moves, position, pegs: board.stacks(), movesNeeded: movesNeeded(position) };
  pictures.set(board, picture);
  return picture;
}

function viewSeat(state: RoomState, racer: Racer, board = racer.board, moves = racer.moves): SeatView {
  const { personId, name, bot, ghost, timeMs, lagCreditMs, place, gaveUp, removed, hinted } = racer;
  const person = findPerson(state, personId);
  const { position, pegs, movesNeeded } = pictureOf(board, moves);
  return {
    personId,
    name,
    bot,
    ghost,
    moves,
    timeMs,
    lagCreditMs,
    place,
    gaveUp,
    removed,
    hinted,
    position,
    pegs,
    movesNeeded,
    ready: person?.ready ?? false,
    present: person?.present ?? personId === null,
    score: personId === null ? state.botScore : (person?.score ?? 0),
  };
}

function seatsBetweenRaces(state: RoomState, lastRacers: SeatView[]): SeatView[] {
  const seats = [...lastRacers];
  const isNew = ({ id, seated }: Person): boolean =>
    seated && !lastRacers.some(({ personId }) => personId === id);
  for (const person of state.people.filter(isNew)) {
    const given = seats.findLastIndex(({ personId }) => !findPerson(state, personId)?.seated);
    const index = seats.length < state.settings.seats ? seats.length : given;
    seats[index] = viewSeat(state, newRacer(person, new Board(tower(state.settings.disks))));
  }
  return seats;
}
