// Stored rooms of format 1, which has no `format` field, and keeps the events that were saved but not announced.

interface Racer {
  personId: string | null;
  timeMs: number | null;
  place: number | null;
}

interface Race {
  id: string;
  start: string;
  over: boolean;
  racers: Racer[];
}

interface State {
  kind: string;
  settings: object;
  people: { id: string; score: number }[];
  botScore: number;
  race: Race | null;
  autoStartAtMs: number | null;
}

type Unannounced =
  | { type: 'countdown'; race: Race }
  | { type: 'racer'; seat: number; change: object }
  | { type: 'placed'; raceId: string; places: (number | null)[] }
  | { type: 'ended' };

interface Format1 {
  challenge: { start: string; ghost?: object } | null;
  unannounced: Unannounced[];
  state: State;
}

const PLAIN = { rules: 'classic', blindfold: false, headStarts: false };

function classic(puzzle: { start: string }): object {
  return { ...puzzle, rules: 'classic', goal: 'C'.repeat(puzzle.start.length) };
}

/** The same room in format 2, for the caller to validate. */
export function upgradeFormat1(read: object): object {
  const { state, unannounced, ...rest } = read as Format1;
  for (const event of unannounced) announce(state, event);
  const { race, people, botScore } = state;
  // Format 1 counted no races, so these are the fewest that there can have been.
  const wins = people.reduce((sum, { score }) => sum + score, botScore);
  return {
    ...rest,
    ...state,
    format: 2,
    mode: rest.challenge?.ghost ? 'ghost' : state.kind,
    challenge: rest.challenge && classic(rest.challenge),
    settings: { ...state.settings, ...PLAIN, rounds: null, mixed: false, lastStretch: true },
    match: null,
    paces: [],
    people: people.map((person) => ({
      ...person,
      pace: null,
      paceIsSet: false,
      races: race ? Math.max(1, person.score) : 0,
    })),
    formerPeople: [],
    raceCount: Math.max(wins, race?.over ? 1 : 0),
    race: race && {
      ...classic(race),
      ...PLAIN,
      round: null,
      cutoffMs: null,
      racers: race.racers.map((racer) => ({ ...racer, removed: false, startDelayMs: 0 })),
    },
  };
}

function announce(state: State, event: Unannounced): void {
  if (event.type === 'countdown') Object.assign(state, { race: event.race, autoStartAtMs: null });
  const race = state.race!;
  if (event.type === 'racer') Object.assign(race.racers[event.seat]!, event.change);
  if (event.type === 'placed' && event.raceId === race.id) {
    race.racers.forEach((racer, seat) => (racer.place ??= event.places[seat] ?? null));
  }
  if (event.type !== 'ended') return;
  race.over = true;
  const won = (id: string | null): boolean =>
    race.racers.some(({ personId, timeMs, place }) => personId === id && timeMs !== null && place === 1);
  for (const person of state.people) if (won(person.id)) person.score++;
  if (won(null)) state.botScore++;
}
