// Brings a player's tally up to date: their matches, and their score against each friend.
import { sql, type Kysely, type Selectable } from 'kysely';
import { isOver, standingsOf } from '../../shared/race/match.js';
import type { Tables } from '../database/tables.js';
import { matchOf } from '../records/matches.js';
import { placeOf, roundOf } from '../records/replays.js';
import { FAR_BEHIND, NOTHING_COUNTED_MS } from '../records/tallies.js';

type Tally = Selectable<Tables['tallies']>;
type MatchCount = Pick<Tally, 'matches' | 'matches_won' | 'open_matches'>;
type Seat = Pick<Tables['solves'], (typeof SEAT_COLUMNS)[number] | 'player_id'> &
  Pick<Tables['races'], (typeof RACE_COLUMNS)[number] | 'started_at_ms'> & {
    /** Set for the spare seat of two players who have since been merged. */
    into_player_id: string | null;
  };

const SEAT_COLUMNS = [
  'race_id',
  'player',
  'name',
  'bot',
  'moves',
  'place',
  'gave_up',
  'removed',
  'expelled',
] as const;
const RACE_COLUMNS = ['among_strangers', 'maybe_listed', 'match_id', 'round', 'rounds'] as const;
/** With 39 friends in each, they are within both databases' limits on a statement's parameters. */
const RACES_AT_A_TIME = 100;
/** An abandoned match never ends, so only the latest are watched for it. */
const MAX_OPEN_MATCHES = 10;
const ADD_TO_SCORE = {
  races: sql<number>`friends.races + excluded.races`,
  wins: sql<number>`friends.wins + excluded.wins`,
  losses: sql<number>`friends.losses + excluded.losses`,
  last_race_id: sql<string>`excluded.last_race_id`,
};
const NO_MATCHES: MatchCount = { matches: 0, matches_won: 0, open_matches: '[]' };

export async function readTally(database: Kysely<Tables>, playerId: string): Promise<MatchCount> {
  let tally = await database
    .selectFrom('tallies')
    .selectAll()
    .where('player_id', '=', playerId)
    .executeTakeFirst();
  while (tally?.uncounted) tally = await database.transaction().execute((db) => countSome(db, playerId));
  return tally ?? NO_MATCHES;
}

export async function countThoseFarBehind(db: Kysely<Tables>): Promise<void> {
  const behind = db.selectFrom('tallies').select('player_id').where('uncounted', '>=', FAR_BEHIND);
  for (const { player_id } of await behind.execute()) await readTally(db, player_id);
}

async function countSome(db: Kysely<Tables>, playerId: string): Promise<Tally | undefined> {
  const change = db.updateTable('tallies').where('player_id', '=', playerId).returningAll();
  // This also locks the row, so a race that is being stored is either seen below or marked afterwards.
  const known = await change.set({ uncounted: 0 }).executeTakeFirst();
  if (!known) return undefined;
  const isAfresh = known.counted_until_ms === NOTHING_COUNTED_MS;
  if (isAfresh) await db.deleteFrom('friends').where('player_id', '=', playerId).execute();

  const uncounted = db
    .selectFrom('solves')
    .where('player_id', '=', playerId)
    .where('started_at_ms', '>', known.counted_until_ms)
    .where('player', 'is not', null);
  const next = await uncounted
    .select('started_at_ms')
    .orderBy('started_at_ms')
    .limit(RACES_AT_A_TIME)
    .execute();
  const untilMs = next.at(-1)?.started_at_ms ?? known.counted_until_ms;
  const races = await uncounted.select('race_id').where('started_at_ms', '<=', untilMs).execute();
  const seats = await readSeats(
    db,
    'id',
    races.map(({ race_id }) => race_id),
  );
  await countFriends(db, playerId, seats);
  const matches = await countMatches(db, playerId, isAfresh ? NO_MATCHES : known, seats, untilMs);
  const left = next.length < RACES_AT_A_TIME ? 0 : FAR_BEHIND;
  return change.set({ ...matches, counted_until_ms: untilMs, uncounted: left }).executeTakeFirst();
}

/** From the earliest race. */
async function readSeats(db: Kysely<Tables>, by: 'id' | 'match_id', ids: string[]): Promise<Seat[]> {
  if (ids.length === 0) return [];
  return db
    .selectFrom('races')
    .innerJoin('solves', 'race_id', 'races.id')
    .leftJoin('merged_players', 'merged_players.player_id', 'solves.player_id')
    .select([...SEAT_COLUMNS, ...RACE_COLUMNS, 'solves.player_id', 'races.started_at_ms', 'into_player_id'])
    .where(`races.${by}`, 'in', ids)
    .orderBy('races.started_at_ms')
    .execute();
}

function groupsOf(seats: Seat[], by: 'race_id' | 'match_id'): Seat[][] {
  const groups = new Map<string | null, Seat[]>(seats.map((seat) => [seat[by], []]));
  for (const seat of seats) groups.get(seat[by])!.push(seat);
  return [...groups.values()];
}

function racedByLink(seat: Seat): boolean {
  const { among_strangers, maybe_listed, player_id, into_player_id, bot, expelled, moves } = seat;
  const isPerson = player_id !== null && into_player_id === null && !bot;
  return isPerson && !among_strangers && !maybe_listed && !expelled && moves > 0;
}

/** Whoever has no place is behind all who have one. */
async function countFriends(db: Kysely<Tables>, playerId: string, seats: Seat[]): Promise<void> {
  const friends = new Map<string, Tables['friends']>();
  for (const race of groupsOf(seats.filter(racedByLink), 'race_id')) {
    const own = race.find(({ player_id }) => player_id === playerId);
    if (!own) continue;
    for (const friend of race.filter((seat) => seat !== own)) {
      const before = friends.get(friend.player_id!) ?? { races: 0, wins: 0, losses: 0 };
      const [place, theirs] = [placeOf(own) ?? Infinity, placeOf(friend) ?? Infinity];
      friends.set(friend.player_id!, {
        player_id: playerId,
        friend_id: friend.player_id!,
        races: before.races + 1,
        wins: before.wins + Number(place < theirs),
        losses: before.losses + Number(place > theirs),
        last_race_id: own.race_id,
      });
    }
  }
  if (friends.size === 0) return;
  await db
    .insertInto('friends')
    .values([...friends.values()])
    .onConflict((conflict) => conflict.columns(['player_id', 'friend_id']).doUpdateSet(ADD_TO_SCORE))
    .execute();
}

/** A match counts once it is over and the player's last round of it has been reached, unless they had it to themselves. */
async function countMatches(
  db: Kysely<Tables>,
  playerId: string,
  before: MatchCount,
  newSeats: Seat[],
  untilMs: number,
): Promise<MatchCount> {
  const ids = new Set(JSON.parse(before.open_matches) as string[]);
  for (const { match_id } of newSeats) if (match_id !== null) ids.add(match_id);
  let { matches, matches_won } = before;
  const open: string[] = [];
  for (const seats of groupsOf(await readSeats(db, 'match_id', [...ids]), 'match_id')) {
    const own = seats.filter(({ player_id }) => player_id === playerId);
    if (own.some(({ started_at_ms }) => started_at_ms > untilMs)) continue;
    const match = matchOf(
      groupsOf(seats, 'race_id').map((race) => ({
        round: roundOf(race[0]!),
        seats: race.map((seat) => ({
          ...seat,
          bot: !!seat.bot,
          removed: !!seat.removed,
          place: placeOf(seat),
        })),
      })),
      seats.filter(({ expelled }) => expelled),
    );
    const standings = standingsOf(match);
    const mine = standings.filter(({ key }) => own.some(({ player }) => String(player) === key));
    if (!isOver(match)) open.push(match.id);
    else if (mine.length > 0 && mine.length < standings.length) {
      matches++;
      if (mine.some(({ place }) => place === 1)) matches_won++;
    }
  }
  return { matches, matches_won, open_matches: JSON.stringify(open.slice(-MAX_OPEN_MATCHES)) };
}
