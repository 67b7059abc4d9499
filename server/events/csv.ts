import type { Entrant, TaskResult } from '../../shared/api/events.js';
import { countedTry, triesAt } from '../../shared/events/standings.js';
import type { Services } from '../services.js';
import type { EventRecord } from './events.js';
import { readEntrants, readTryRooms } from './results.js';
import { instant, seconds, yesOrNo, type Cell, type Sheet, type TextFile } from '../records/sheet.js';

/** Refuses, rather than give some of the results as if they were all. */
export async function eventCsv(
  { database: { db }, notices }: Services,
  event: EventRecord,
  sheet: Sheet,
): Promise<TextFile> {
  await notices.whenSaved(await readTryRooms(db, event.code));
  return { name: `hanoi-race-${event.code}.csv`, text: rowsOf(event, readEntrants(db, event), sheet) };
}

const COLUMNS =
  'name player puzzle_number disks puzzle rules blindfold fewest_moves prediction try counts status seconds moves started replay';
const TASK_COLUMNS = 'task passed';

type Cells = Record<string, Cell>;
/** The cells that say what was asked, which a puzzle's tries share, and those of one result. */
type Row = [asked: Cells, result: Cells];

async function* rowsOf(
  event: EventRecord,
  entrants: AsyncIterable<Entrant>,
  { heading, row, site }: Sheet,
): AsyncGenerator<string> {
  const columns = event.tasks.length > 0 ? `${COLUMNS} ${TASK_COLUMNS}` : COLUMNS;
  const [, , ...afterPlayer] = columns.split(' ');
  yield heading(columns);
  for await (const entrant of entrants) {
    const rows = [...puzzleRows(event, entrant, site), ...entrant.tasks.map(taskRow)];
    yield rows
      .map(([asked, result]) => afterPlayer.map((name) => asked[name] ?? result[name] ?? null))
      .map((cells) => row(entrant.name, entrant.number, ...cells))
      .join('');
  }
}

/** A row for each try, and one for each puzzle that the entrant has not tried. */
function puzzleRows(event: EventRecord, entrant: Entrant, site: string): Row[] {
  return event.puzzles.flatMap(({ disks, puzzle, rules, blindfold, fewestMoves }, index): Row[] => {
    const asked = {
      puzzle_number: index + 1,
      disks,
      puzzle,
      rules,
      blindfold: yesOrNo(blindfold),
      fewest_moves: fewestMoves,
      prediction: entrant.predictions[index]!,
    };
    const tries = triesAt(entrant, index);
    // One row counts for each entrant and puzzle, so that a filter on it gives a mark sheet.
    const counted = countedTry(tries, event.winner);
    if (!counted) return [[asked, { counts: yesOrNo(true), status: 'not_tried' }]];
    return tries.map((one, before) => [
      asked,
      {
        try: before + 1,
        counts: yesOrNo(one === counted),
        status: one.status,
        seconds: seconds('timeMs' in one ? one.timeMs : null),
        moves: one.moves,
        started: instant(one.takenAtMs),
        replay: 'raceId' in one && one.raceId ? `${site}/replay/${one.raceId}` : null,
      },
    ]);
  });
}

function taskRow({ task, status, begunAtMs, passedAtMs }: TaskResult): Row {
  return [
    { task },
    {
      counts: yesOrNo(true),
      status,
      started: begunAtMs && instant(begunAtMs),
      passed: passedAtMs && instant(passedAtMs),
    },
  ];
}
