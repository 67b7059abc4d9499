import type { Generated } from 'kysely';
import type { Settings } from '../../shared/race/state.js';
import type { ResultKind } from '../../shared/race/state.js';
import type { Unranked } from '../../shared/records/unranked.js';
import type { EventTables } from './event-tables.js';

/** SQLite has no booleans, so both databases keep them as numbers. */
export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface Tables extends EventTables {
  /** Running processes. One holds its rooms until its row expires. */
  servers: { id: string; url: string; secret: string; expires_at_ms: number };
  /** What all the processes sign with. */
  secrets: { name: 'witness'; value: string };
  rooms: {
    code: string;
    /** What `makeStoredRoom` makes. */
    record: string;
    /** A `Listing`, as JSON, while the room is on the public list. */
    listing: string | null;
    server_id: string | null;
    epoch: number;
    saved_at_ms: number;
  };
  /** The moves of running races. `logs` is a JSON array of each seat's timed moves. */
  move_chunks: { code: string; race_id: string; number: number; logs: string };
  /** Each player's latest race in each open room, and the one during which they deleted their history. */
  entrants: {
    code: string;
    player_id: string;
    race_id: string;
    erased_race_id: string | null;
    /** Their `solves.player`, once they have one. */
    number: number | null;
  };
  /** The rooms whose results are kept for a host, and when each first raced. */
  hosted_rooms: { player_id: string; room_id: string; code: string; started_at_ms: number };
  /** The quick room that is filling up, for each disk count. */
  quick_races: {
    disks: number;
    code: string;
    name: string;
    /** Places given out. */
    taken: number;
    /** People who are in the room, or null until the first has come. */
    waiting: number | null;
    closes_at_ms: number;
  };
  races: {
    id: string;
    room_id: string;
    kind: ResultKind;
    category: string;
    day: string | null;
    rules: Settings['rules'];
    puzzle: Settings['puzzle'];
    blindfold: Flag;
    winner: Settings['winner'];
    start: string;
    goal: string;
    fewest_moves: number;
    /** These three are null outside a match. */
    match_id: string | null;
    round: number | null;
    rounds: number | null;
    started_at_ms: number;
    interrupted: Flag;
    racers: number;
    /** Its hosts have deleted the room's results. */
    names_hidden: Flag;
    /** Its room has been open to strangers, if only later, so its link shows no typed name. */
    among_strangers: Flag;
    /** Its room closed under a release that did not note who was among strangers, so it makes nobody a friend. */
    maybe_listed: Flag;
    /** Set only for a race that no player was in. */
    expires_at_ms: number | null;
  };
  /** One seat of one finished race. Deleting a history clears `id`, `player_id` and `name`. */
  solves: {
    race_id: string;
    seat: number;
    /** For links to this solve alone. Only a player's finished solve has one. */
    id: string | null;
    player_id: string | null;
    name: string | null;
    /** In a hosted room, one person's number in all its races. It outlasts their history. */
    player: number | null;
    /** The race's, repeated so that one index gives a history in order. */
    started_at_ms: number;
    bot: Flag;
    ghost: Flag;
    moves: number;
    moves_needed: number;
    start_delay_ms: number;
    /** Null for someone who did not finish. */
    time_ms: number | null;
    lag_credit_ms: number;
    place: number;
    gave_up: Flag;
    removed: Flag;
    /** They were removed from the room, in this race or later. */
    expelled: Flag;
    unranked: Unranked | null;
    /** Timed moves. */
    log: string;
  };
  /** Whatever changes a player's records first locks their row here. No row is the same as a new one. */
  players: {
    id: string;
    /** The one chosen for the leaderboards, until they leave them. */
    public_name: string | null;
    listed: Flag;
    barred: Flag;
    erased_at_ms: number | null;
    /** When they last left the leaderboards. */
    withdrawn_at_ms: number | null;
  };
  /** Derived from results, so that neither a leaderboard nor a player's page reads a whole history. */
  bests: {
    player_id: string;
    category: string;
    /** The player's, while they are on the leaderboards. */
    listed_as: string | null;
    /** These four describe the best solve that the server timed, which is what a leaderboard shows. */
    time_ms: number | null;
    moves: number | null;
    started_at_ms: number | null;
    solve_id: string | null;
    /** The same, within the latest week in which they set any. */
    week_time_ms: number | null;
    week_moves: number | null;
    week_started_at_ms: number | null;
    week_solve_id: string | null;
    /** These two describe the best that only a browser timed. */
    uploaded_time_ms: number | null;
    uploaded_solve_id: string | null;
    /** These two describe the first that was finished. */
    first_time_ms: number | null;
    first_started_at_ms: number | null;
    average_of_5_ms: number | null;
    average_of_12_ms: number | null;
    attempts: number;
    /** The latest `Times`, as JSON. */
    recent: string;
    /** When the latest of those attempts began. */
    counted_until_ms: number;
  };
  /** Names on the leaderboards that a player does not want to see. The operator has dealt with a `settled` one. */
  reports: { player_id: string; name: string; reported_at_ms: number; settled: Flag };
  /** Names that the operator has taken off the leaderboards. */
  hidden_names: { name: string; hidden_at_ms: number };
  /** Rooms and events that the operator has closed. */
  closures: { code: string; closed_at_ms: number };
  /** Bests that lack an attempt, of which the earliest began at `since_ms`. */
  stale_bests: { player_id: string; category: string; since_ms: number };
  /** Derived from a player's races in hosted rooms, of which those after `counted_until_ms` are still to be counted. */
  tallies: {
    player_id: string;
    counted_until_ms: number;
    /** About how many those are. */
    uncounted: number;
    matches: Generated<number>;
    matches_won: Generated<number>;
    /** The ids of their matches that had not ended, as JSON. */
    open_matches: Generated<string>;
  };
  /** Counted with `tallies`: a player's score against someone whom they raced by link. */
  friends: {
    player_id: string;
    friend_id: string;
    races: number;
    wins: number;
    losses: number;
    last_race_id: string;
  };
  dailies: { day: string; rules: Settings['rules']; puzzle: Settings['puzzle']; start: string; goal: string };
  daily_tries: { day: string; player_id: string; code: string; room_id: string };
  /** `sealed` is an identity, which only the link's secret can open. */
  device_links: { player_id: string; secret_hash: string; sealed: string; expires_at_ms: number };
  /** With the player's token, `salt` makes the link's secret. */
  recovery_links: { player_id: string; salt: string; secret_hash: string; sealed: string };
  /** `sealed` is the identity that a player was merged into, which their own token and `salt` open. */
  merged_players: { player_id: string; into_player_id: string; salt: string; sealed: string };
  /** `record` is a `Progress`, as JSON. Each browser keeps the random `id` with its copy. */
  progress: { player_id: string; id: string; record: string };
  /** Tells a record that was deleted from one that a restored database never had. It names nobody. */
  deleted_progress: { id: string };
}
