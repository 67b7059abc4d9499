// The player's progress, as this browser knows it: a copy of the server's, and what has yet to be sent.
import type { ReactiveControllerHost } from 'lit';
import pLimit from 'p-limit';
import type { GainReceipt, KeptProgress } from '../../shared/api/progress.js';
import { hasProgress, mergeProgress, NO_PROGRESS, type Progress } from '../../shared/progress/progress.js';
import type { PlainRefusal } from '../../shared/protocol/refusals.js';
import { request } from '../connection/api.js';
import { SITE_URL } from './address.js';
import { identity } from './identity.js';
import { forgetDeleted, practiceBests } from './practice-records.js';
import { Stored } from './storage.js';

/** The page comes first, and then the question whether another device has got further. */
const OPENING_MS = 300;
/** A program is sent once its player has stopped typing. */
const TYPING_MS = 5000;
const RETRY_MS = 30_000;

const NOTHING_KEPT: KeptProgress = { id: null, progress: NO_PROGRESS };
const NOTHING_UNSENT = { progress: NO_PROGRESS, sinceMs: 0 };

const cache = new Stored('progress', NOTHING_KEPT);
const outbox = new Stored('unsent-progress', NOTHING_UNSENT);

const inTurn = pLimit(1);
let merged: Progress | undefined;
let timer = 0;

export const progress = {
  get value(): Progress {
    return (merged ??= mergeProgress(cache.value.progress, outbox.value.progress));
  },

  /** Of the server's record, if this browser has heard of one. */
  get id(): string | null {
    return cache.value.id;
  },

  /** Keeps whatever in `gain` is better than what the player has. */
  add(gain: Partial<Progress>): void {
    const unsent = outbox.value;
    outbox.replace({
      progress: mergeProgress(unsent.progress, { ...NO_PROGRESS, ...gain }),
      sinceMs: hasUnsent() ? unsent.sinceMs : Date.now(),
    });
    syncIn(gain.programs ? TYPING_MS : 0);
  },

  /** Hears of changes from this tab, other tabs and other devices. Returns how to stop. */
  subscribe(listener: () => void): () => void {
    const stops = [cache.subscribe(listener), outbox.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  },

  /** Renders `host` again after every change. */
  watch(host: ReactiveControllerHost): { readonly value: Progress } {
    cache.watch(host);
    outbox.watch(host);
    return progress;
  },
};

/** Sends what is new and takes the server's copy. Resolves with whether it could. If not, it tries again later. */
export function syncProgress(): Promise<boolean> {
  clearTimeout(timer);
  return inTurn(exchange).catch((error: unknown) => {
    const { code, retryAfterMs = 0 } = error as PlainRefusal;
    if (code !== 'too_large') syncIn(Math.max(RETRY_MS, retryAfterMs));
    return false;
  });
}

/** For a change of player or a deletion. */
export function forgetProgress(): void {
  outbox.replace(NOTHING_UNSENT);
  cache.replace(NOTHING_KEPT);
}

/** For a player who is back in this browser, so that the server can say whether they have deleted since. */
export function resumeProgress(id: string): void {
  cache.replace({ ...NOTHING_KEPT, id });
}

/** After a merge, what is unsent is new to the other player, whatever they have deleted before. */
export function renewUnsentProgress(): void {
  outbox.change({ sinceMs: Date.now() });
}

function hasUnsent(): boolean {
  return outbox.value.sinceMs > 0 || hasProgress(outbox.value.progress);
}

/** Only a record's id can tell of a deletion, so a browser that holds bests asks for one, even an empty one. */
function ensureRecord(): void {
  const holdsBests = Object.keys(practiceBests.value).length > 0;
  if (holdsBests && progress.id === null && !hasUnsent()) progress.add({});
}

function syncIn(delayMs: number): void {
  clearTimeout(timer);
  timer = window.setTimeout(() => void syncProgress(), delayMs);
}

async function exchange(): Promise<boolean> {
  const [{ token, provisional }, held, sent] = [identity.value, cache.value, outbox.value];
  // A provisional player may yet turn out to be an earlier one.
  if (provisional) return false;
  const server = { url: SITE_URL, token };
  const ageMs = Math.max(0, Date.now() - sent.sinceMs);
  const send = (progress: Progress): Promise<GainReceipt> =>
    request(server, 'POST /api/me/progress', { id: held.id, ageMs, progress });
  const isSending = hasUnsent();
  let answer = isSending
    ? await send(sent.progress)
    : { ...(await request(server, 'GET /api/me/progress')), wasDeleted: null };
  // What the server once had and now lacks was either deleted, which it will say, or lost to a restored backup.
  if (!answer.wasDeleted && !includes(answer, held)) answer = await send(held.progress);
  const { wasDeleted, ...kept } = answer;
  // Another tab may have had a later answer. And only sending tells whether a change came after a deletion.
  const isOvertaken = cache.value !== held || (wasDeleted === null && outbox.value !== sent);
  if (isOvertaken || token !== identity.value.token) return exchange();
  if (wasDeleted) {
    outbox.replace(NOTHING_UNSENT);
    forgetDeleted(Date.now());
  }
  if (JSON.stringify(kept) !== JSON.stringify(held)) cache.replace(kept);
  if (isSending && outbox.value === sent) outbox.replace(NOTHING_UNSENT);
  return true;
}

function includes(whole: KeptProgress, part: KeptProgress): boolean {
  const mergedWith = ({ progress }: KeptProgress): string =>
    JSON.stringify(mergeProgress(whole.progress, progress));
  return (part.id === null || part.id === whole.id) && mergedWith(part) === mergedWith(whole);
}

for (const part of [cache, outbox]) part.subscribe(() => (merged = undefined));
identity.subscribe(() => syncIn(OPENING_MS));
practiceBests.subscribe(ensureRecord);
addEventListener('online', () => void syncProgress());
// Whoever looks away may go on elsewhere, and whoever looks back may have.
addEventListener('visibilitychange', () => {
  if (!document.hidden || hasUnsent()) void syncProgress();
});
ensureRecord();
syncIn(OPENING_MS);
