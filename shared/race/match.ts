// A match: a set number of rounds, with points by place. Server and clients work out its standings alike.
import { maxDisks, type PuzzleChoice } from '../rules/puzzle.js';

/** Which round of which match a race is. */
export interface Round {
  matchId: string;
  /** From 1. */
  number: number;
  rounds: number;
}

export interface MatchPlayer {
  /** A player's id, or the name of one of the server's bots. */
  key: string;
  name: string;
  bot: boolean;
  removed: boolean;
  /** For each round so far. Null is a round that they missed, or had no place in. */
  rounds: ({ place: number; points: number } | null)[];
}

export interface Match {
  id: string;
  rounds: number;
  /** Rounds that have ended. */
  played: number;
  players: MatchPlayer[];
}

/** What a match needs to know of one seat of a finished race. */
export interface RoundSeat extends Pick<MatchPlayer, 'key' | 'name' | 'bot' | 'removed'> {
  place: number | null;
}

export interface MatchStanding extends Omit<MatchPlayer, 'removed'> {
  points: number;
  /** Null for someone without a point. */
  place: number | null;
}

export function newMatch({ matchId, rounds }: Round): Match {
  return { id: matchId, rounds, played: 0, players: [] };
}

export function isOver({ played, rounds }: Match): boolean {
  return played >= rounds;
}

/** The first of `racers` gets that many points, and each place below it one fewer. Without a place there are none. */
export function pointsFor(place: number | null, racers: number): number {
  return place === null ? 0 : racers + 1 - place;
}

/** Recording a round again replaces it. */
export function recordRound(match: Match, number: number, seats: RoundSeat[]): Match {
  const players = new Map(match.players.map((player) => [player.key, player]));
  for (const { key, name, bot, removed, place } of seats) {
    const result = place === null ? null : { place, points: pointsFor(place, seats.length) };
    const before = players.get(key)?.rounds ?? [];
    const rounds = Array.from({ length: number }, (_, index) =>
      index === number - 1 ? result : (before[index] ?? null),
    );
    players.set(key, { key, name, bot, removed, rounds });
  }
  return { ...match, played: number, players: [...players.values()] };
}

/** By points, then by rounds won, then by place in the latest round. Those equal in all three share a place. */
export function standingsOf({ players, played }: Match): MatchStanding[] {
  const scored = players
    .filter(({ removed }) => !removed)
    .map(({ key, name, bot, rounds }) => {
      const points = rounds.reduce((sum, round) => sum + (round?.points ?? 0), 0);
      const wins = rounds.filter((round) => round?.place === 1).length;
      return { standing: { key, name, bot, rounds, points }, wins, latest: rounds[played - 1]?.points ?? 0 };
    });
  type Scored = (typeof scored)[number];
  const compare = (one: Scored, other: Scored): number =>
    other.standing.points - one.standing.points || other.wins - one.wins || other.latest - one.latest;
  return scored.sort(compare).map((entry) => ({
    ...entry.standing,
    place: entry.standing.points === 0 ? null : 1 + scored.findIndex((other) => compare(entry, other) === 0),
  }));
}

/** The rounds of a mixed match. Those that take the most moves come last. */
const MIX: Omit<PuzzleChoice, 'disks'>[] = [
  { rules: 'classic', puzzle: 'tower', blindfold: false },
  { rules: 'four-pegs', puzzle: 'scramble', blindfold: false },
  { rules: 'classic', puzzle: 'picture', blindfold: false },
  { rules: 'four-pegs', puzzle: 'tower', blindfold: false },
  { rules: 'classic', puzzle: 'scramble', blindfold: false },
  { rules: 'four-pegs', puzzle: 'picture', blindfold: false },
  { rules: 'classic', puzzle: 'tower', blindfold: true },
  { rules: 'clockwise', puzzle: 'scramble', blindfold: false },
  { rules: 'neighbours', puzzle: 'scramble', blindfold: false },
  { rules: 'clockwise', puzzle: 'picture', blindfold: false },
];

export function mixedPuzzle(roundNumber: number, disks: number): PuzzleChoice {
  const choice = MIX[(roundNumber - 1) % MIX.length]!;
  return { ...choice, disks: Math.min(disks, maxDisks(choice)) };
}

/** The rounds of a rising match. A drawn puzzle, or a spare peg, takes fewer moves, which more disks make up for. */
const RISE: (Pick<PuzzleChoice, 'rules' | 'puzzle'> & { moreDisks: number })[] = [
  { rules: 'classic', puzzle: 'tower', moreDisks: 0 },
  { rules: 'four-pegs', puzzle: 'tower', moreDisks: 2 },
  { rules: 'classic', puzzle: 'scramble', moreDisks: 1 },
  { rules: 'classic', puzzle: 'picture', moreDisks: 1 },
  { rules: 'clockwise', puzzle: 'scramble', moreDisks: 0 },
];

/** A longer match goes round again with one disk more. */
export function risingPuzzle(roundNumber: number, disks: number): PuzzleChoice {
  const { moreDisks, ...choice } = RISE[(roundNumber - 1) % RISE.length]!;
  const laps = Math.floor((roundNumber - 1) / RISE.length);
  return { ...choice, blindfold: false, disks: Math.min(disks + moreDisks + laps, maxDisks(choice)) };
}
