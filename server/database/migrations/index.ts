import { Migrator, type Kysely, type Migration } from 'kysely';
import { CodedError } from '../../../shared/coded-error.js';
import type { Tables } from '../tables.js';
import * as rooms from './001-rooms.js';
import * as records from './002-records.js';
import * as hostsAndTimes from './003-hosts-and-times.js';
import * as puzzlesAndMatches from './004-puzzles-and-matches.js';
import * as practice from './005-practice.js';
import * as events from './006-events.js';
import * as daily from './007-daily.js';
import * as roomPeople from './008-room-people.js';
import * as labelsAndKeys from './009-labels-and-keys.js';
import * as witnessAndWeeks from './010-witness-and-weeks.js';
import * as progressAndMerges from './011-progress-and-merges.js';
import * as homeworkTasks from './012-homework-tasks.js';
import * as moderation from './013-moderation.js';
import * as tallies from './015-tallies.js';
import * as maybeListed from './016-maybe-listed.js';

/** A released migration never changes: add another. */
const MIGRATIONS: Record<string, Migration> = {
  '001-rooms': rooms,
  '002-records': records,
  '003-hosts-and-times': hostsAndTimes,
  '004-puzzles-and-matches': puzzlesAndMatches,
  '005-practice': practice,
  '006-events': events,
  '007-daily': daily,
  '008-room-people': roomPeople,
  '009-labels-and-keys': labelsAndKeys,
  '010-witness-and-weeks': witnessAndWeeks,
  '011-progress-and-merges': progressAndMerges,
  '012-homework-tasks': homeworkTasks,
  '013-moderation': moderation,
  '015-tallies': tallies,
  '016-maybe-listed': maybeListed,
};

/** Brings the tables up to date, in one transaction and under a lock that other processes wait on. */
export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(MIGRATIONS) } });
  const { error } = await migrator.migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new CodedError(
      'newer_database',
      'This database is from a newer release of hanoi-race. Upgrade to open it.',
    );
  }
  if (error) throw error as Error;
}
