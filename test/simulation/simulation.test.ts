import { afterEach, expect, test, vi } from 'vitest';
import { OwnMoves } from '../../client/connection/own-moves.js';
import { RoomSaver } from '../../server/rooms/room-saver.js';
import { MoveLog } from '../../shared/race/move-log.js';
import { Referee } from '../../shared/race/referee.js';
import { simulateAbsence } from './absence.js';
import { simulate } from './simulate.js';

const SEEDS = 200;

async function simulateAll(run = async (seed) => (await simulate(seed)).interrupted) {
  let interrupted = 0;
  for (let seed = 0; seed < SEEDS; seed++) interrupted += Number(await run(seed));
  return interrupted;
}

afterEach(() => vi.restoreAllMocks());

test('under delay, drops, duplicates, restarts and lies, nothing is lost and all agree', async () => {
  expect(await simulateAll()).toBeGreaterThan(SEEDS / 4);
});

test('a pause, a restart or a change of date alters no place and no time', async () => {
  expect(await simulateAll(simulateAbsence)).toBeGreaterThan(SEEDS / 4);
});

test.each([
  ['a bot finishes just after the last person', 2506],
  ['a pause falls on a new connection’s first measure of lag', 5605],
])('nor does one when %s', (_, seed) => expect(simulateAbsence(seed)).resolves.toBeTypeOf('boolean'));

test('it catches a referee that times moves by their arrival after an absence', async () => {
  vi.spyOn(Referee.prototype, 'noteAbsence').mockReturnValue();
  await expect(simulateAll(simulateAbsence)).rejects.toThrow('absence changed a result');
});

test('it catches a client that forgets unconfirmed moves on reconnecting', async () => {
  const { reconcile } = OwnMoves.prototype;
  vi.spyOn(OwnMoves.prototype, 'reconcile').mockImplementation(function (confirmed) {
    // A list that differs from its own makes it start afresh.
    for (const letters of ['a', 'b', confirmed]) reconcile.call(this, letters);
  });
  await expect(simulateAll()).rejects.toThrow('A client lost a move.');
});

test('it catches a place that is announced before it is saved', async () => {
  vi.spyOn(RoomSaver.prototype, 'cannotSave').mockImplementation(function () {
    this.prepareSave()?.saved();
  });
  await expect(simulateAll()).rejects.toThrow(/A final place|lost|points differ from the stored/);
});

test('it catches moves that are saved twice', async () => {
  const { text } = MoveLog.prototype;
  vi.spyOn(MoveLog.prototype, 'text').mockImplementation(function () {
    return text.call(this, 0);
  });
  await expect(simulateAll()).rejects.toThrow(/A saved move is illegal|a move that was not made/);
});
