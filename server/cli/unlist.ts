import { existsSync } from 'node:fs';
import { CodedError } from '../../shared/coded-error.js';
import { openDatabase, type DatabaseSetup } from '../database/open.js';
import { changeVisibility } from '../records/players.js';
import { ownerOfSolve } from '../records/replays.js';
import { sqliteFileIn } from '../database/sqlite-file.js';
import { flag } from '../database/tables.js';

export interface UnlistOptions extends DatabaseSetup {
  undo?: true;
}

/** Names are not unique, so a player is picked by a solve, to which each leaderboard row links. */
export async function unlist(link: string, { undo, ...setup }: UnlistOptions): Promise<void> {
  if (!setup.databaseUrl && !existsSync(sqliteFileIn(setup.data))) {
    throw new CodedError(
      'no_database',
      `There is no database in ${setup.data}. Name its folder with --data.`,
    );
  }
  const { db } = await openDatabase(setup, 'command');
  try {
    const owner = await ownerOfSolve(db, /solve\/([\w-]+)/.exec(link)?.[1] ?? link.trim());
    if (!owner)
      throw new CodedError('not_found', 'No solve has that id. Copy the link from a leaderboard row.');
    await changeVisibility(db, owner.playerId, { barred: flag(!undo) });
    console.log(`${owner.name} is ${undo ? 'allowed on the leaderboards again' : 'off every leaderboard'}.`);
  } finally {
    await db.destroy();
  }
}
