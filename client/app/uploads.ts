// Sends practice solves to the server, now or whenever it can be reached.
import pLimit from 'p-limit';
import type { PlainRefusal } from '../../shared/protocol/refusals.js';
import { parseTimedMoves } from '../../shared/notation/timed-moves.js';
import type { Receipt } from '../../shared/api/practice.js';
import { MAX_UPLOAD_BYTES, MAX_UPLOADED_SOLVES, type Upload } from '../../shared/records/upload.js';
import { request } from '../connection/api.js';
import { SITE_URL } from './address.js';
import { identity } from './identity.js';
import { forgetDeleted, unsentSolves } from './practice-records.js';

/** Some 5,000 solves of five disks. Safari has room for 2.6 million characters in all. */
const MAX_UNSENT_CHARACTERS = 1_500_000;
/** Leaves room in a request for the name and the date. */
const BATCH_CHARACTERS = MAX_UPLOAD_BYTES - 10_000;
const RETRY_MS = 30_000;

/** What the server said of the solves that this page has sent, by their ids. */
export const receipts = new Map<string, Receipt>();

const inTurn = pLimit(1);
let retryTimer = 0;

/** Replaces one with the same id. Returns false, and keeps those that it has, if this browser can hold no more. */
export function queueSolve(upload: Upload): boolean {
  const solves = [...unsentSolves.value.solves.filter(({ id }) => id !== upload.id), upload];
  if (JSON.stringify(solves).length > MAX_UNSENT_CHARACTERS) return false;
  unsentSolves.replace({ solves });
  return true;
}

/** Resolves once all are sent, or sending has failed and is put off. The server counts none twice. */
export function sendSolves(): Promise<void> {
  return inTurn(() =>
    sendAll().catch((error: unknown) => {
      const waitMs = Math.max(RETRY_MS, (error as PlainRefusal).retryAfterMs ?? 0);
      retryTimer = window.setTimeout(() => void sendSolves(), waitMs);
    }),
  );
}

async function sendAll(): Promise<void> {
  clearTimeout(retryTimer);
  // A provisional player may yet turn out to be an earlier one.
  while (unsentSolves.value.solves.length > 0 && !identity.value.provisional) {
    const solves = nextBatch();
    const { token, name } = identity.value;
    // The date may have been set back since a solve was made.
    const sentAtMs = Math.max(Date.now(), ...solves.map(endOf));
    const body = { name, sentAtMs, solves };
    const answer = await request({ url: SITE_URL, token }, 'POST /api/me/solves', body);
    solves.forEach(({ id }, index) => receipts.set(id, answer.receipts[index]!));
    unsentSolves.replace({ solves: unsentSolves.value.solves.filter(({ id }) => !receipts.has(id)) });
    forgetIfDeleted(solves);
  }
}

function forgetIfDeleted(sent: Upload[]): void {
  const deleted = sent.findLast(({ id }) => {
    const receipt = receipts.get(id)!;
    return 'refusal' in receipt && receipt.refusal.code === 'not_found';
  });
  if (deleted) forgetDeleted(endOf(deleted));
}

function nextBatch(): Upload[] {
  let characters = 0;
  return unsentSolves.value.solves
    .slice(0, MAX_UPLOADED_SOLVES)
    .filter((solve) => (characters += JSON.stringify(solve).length + 1) <= BATCH_CHARACTERS);
}

function endOf({ startedAtMs, log }: Upload): number {
  return startedAtMs + parseTimedMoves(log).at(-1)!.atMs;
}

addEventListener('online', () => void sendSolves());
identity.subscribe(() => void sendSolves());
