import { afterEach, expect, test, vi } from 'vitest';
import { OwnMoves } from '../../client/connection/own-moves.js';
import { Ledger } from '../../server/rooms/ledger.js';
import { MoveLog } from '../../server/rooms/move-log.js';
import { simulate } from './simulate.js';

const SEEDS = 200;

async function simulateAll() {
  let interrupted = 0;
  for (let seed = 0; seed < SEEDS; seed++) interrupted += (await simulate(seed)).interrupted;
  return interrupted;
}

afterEach(() => vi.restoreAllMocks());

test('under delay, drops, duplicates, restarts and lies, nothing is lost and all agree', async () => {
  expect(await simulateAll()).toBeGreaterThan(SEEDS / 4);
});

test('it catches a client that forgets unconfirmed moves on reconnecting', async () => {
  vi.spyOn(OwnMoves.prototype, 'reconcile').mockImplementation(function (confirmed) {
    this.replace(confirmed);
  });
  await expect(simulateAll()).rejects.toThrow('A client lost a move.');
});

test('it catches a place that is announced before it is saved', async () => {
  vi.spyOn(Ledger.prototype, 'storageIsAway').mockImplementation(function () {
    this.announce(false, () => true);
  });
  await expect(simulateAll()).rejects.toThrow(/A final place/);
});

test('it catches moves that are saved twice', async () => {
  const { text } = MoveLog.prototype;
  vi.spyOn(MoveLog.prototype, 'text').mockImplementation(function () {
    return text.call(this, 0);
  });
  await expect(simulateAll()).rejects.toThrow(/A saved move is illegal|a move that was not made/);
});
