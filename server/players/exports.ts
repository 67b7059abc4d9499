// A player's whole history. Each export refuses, rather than give some of it as if it were all.
import type { Attempt } from '../../shared/api/players.js';
import { readOwnPrograms } from '../events/task-store.js';
import { readWholeHistory } from '../records/history.js';
import { instant, seconds, yesOrNo, type Sheet, type TextFile } from '../records/sheet.js';
import { readReportedNames } from '../records/shown-names.js';
import type { Services } from '../services.js';
import { absorbLateResults } from './merge.js';
import { idsOf } from './merged-players.js';
import { readProfile } from './own-records.js';
import { readProgress } from './progress.js';

/** Resolves with the history's owner, once it has all their results. */
async function ownerOnceSaved(services: Services, callerId: string): Promise<string> {
  const ids = await idsOf(services.database.db, callerId);
  for (const playerId of ids) await services.notices.whenSaved({ playerId });
  const ownerId = ids.at(-1)!;
  await absorbLateResults(services, ownerId);
  return ownerId;
}

export async function exportJson(services: Services, callerId: string): Promise<TextFile> {
  const { db } = services.database;
  const playerId = await ownerOnceSaved(services, callerId);
  const parts = {
    profile: await readProfile(db, playerId),
    progress: await readProgress(db, playerId),
    reportedNames: await readReportedNames(db, playerId),
  };
  const text = historyJson(parts, {
    attempts: readWholeHistory(db, playerId),
    homework: readOwnPrograms(db, playerId),
  });
  return { name: 'hanoi-race-history.json', text };
}

export async function exportCsv(services: Services, callerId: string, sheet: Sheet): Promise<TextFile> {
  const { db } = services.database;
  const playerId = await ownerOnceSaved(services, callerId);
  return { name: 'hanoi-race-history.csv', text: historyCsv(readWholeHistory(db, playerId), sheet) };
}

async function* historyCsv(
  attempts: AsyncIterable<Attempt>,
  { heading, row, site }: Sheet,
): AsyncGenerator<string> {
  yield heading(
    'name started kind disks puzzle start place racers seconds moves fewest_moves unranked replay rules goal blindfold',
  );
  for await (const { name, startedAtMs, kind, disks, puzzle, start, place, racers, ...solve } of attempts) {
    const result = [place, racers, seconds(solve.timeMs), solve.moves, solve.fewestMoves, solve.unranked];
    yield row(
      name,
      instant(startedAtMs),
      kind,
      disks,
      puzzle,
      start,
      ...result,
      `${site}/replay/${solve.raceId}`,
      solve.rules,
      solve.goal,
      yesOrNo(solve.blindfold),
    );
  }
}

async function* historyJson(
  parts: object,
  lists: Record<string, AsyncIterable<object>>,
): AsyncGenerator<string> {
  yield JSON.stringify(parts).slice(0, -1);
  for (const [name, items] of Object.entries(lists)) {
    yield `,"${name}":[`;
    let separator = '\n';
    for await (const item of items) {
      yield separator + JSON.stringify(item);
      separator = ',\n';
    }
    yield '\n]';
  }
  yield '}\n';
}
